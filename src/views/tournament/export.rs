//! A tournament as `daliz export --tournaments` prints it.

use serde_json::{Value, json};

use crate::club::tournament::Tournament;

/// Before the start, everyone shares the first rank.
pub fn exported(tournament: &Tournament) -> Value {
    let line = |player, division: usize, rank: usize, half_points: u32, withdrawn: bool| {
        let player = tournament.user(player).map(|user| user.to_string());
        let points = f64::from(half_points) / 2.0;
        json!({ "player": player, "division": division, "rank": rank, "points": points, "withdrawn": withdrawn })
    };
    let standings: Value = match tournament.schedule() {
        Some(schedule) => (schedule.standings().iter())
            .map(|it| line(it.player, it.division, it.rank, it.half_points, it.withdrawn))
            .collect(),
        None => (0..tournament.entrants.len()).map(|player| line(player, 1, 1, 0, false)).collect(),
    };
    json!({
        "id": tournament.id,
        "server": tournament.settings.server.to_string(),
        "name": tournament.settings.name,
        "format": tournament.settings.format,
        "series": tournament.series.map(|series| series.id),
        "season": tournament.series.map_or(1, |series| series.season),
        "status": tournament.status(),
        "standings": standings,
    })
}
