//! This file stops compiling if a released item loses its name, path or signature.

use daliz_render::*;
use daliz_rules::{Move, Position, Record, Seat, Wall};

const _: fn(&str) -> Result<Renderer, ThemeError> = Renderer::new;
const _: fn(&Renderer, &Scene) -> Vec<u8> = Renderer::png;
const _: fn(&Renderer, &Scene) -> Picture = Renderer::picture;
const _: fn(&Renderer, &Picture) -> Vec<u8> = Renderer::encode;
const _: fn(&Renderer, &Record, Option<Seat>) -> Vec<u8> = Renderer::gif;
const _: fn(&Renderer, &Plot) -> Vec<u8> = Renderer::plot;

const _: fn(&Record) -> Scene = Scene::of;
const _: fn(&Record, usize) -> Scene = Scene::at;
const _: fn(Scene, Option<Seat>) -> Scene = Scene::finished;
const _: fn(Scene) -> Scene = Scene::with_routes;
const _: fn(Scene, Wall) -> Scene = Scene::with_ghost;
const _: fn(Scene, Move) -> Scene = Scene::with_advice;
const _: fn(Scene, Move, Move) -> Scene = Scene::with_correction;
const _: fn(&Scene) -> &Position = Scene::position;

const _: fn(Vec<f64>) -> Plot = Plot::rating;
const _: fn(Vec<f64>, Vec<usize>) -> Plot = Plot::contest;
