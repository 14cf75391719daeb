//! Puts a scene together from the artwork, one layer after another.

use daliz_rules::{Direction, Move, Orientation, Position, Seat, Square, Wall};

use crate::{
    artwork::Artwork,
    colours::Palette,
    drawing::{
        canvas::{Canvas, Sprite},
        layout::{BORDER, Layout, Point},
    },
    scene::{LastMove, Scene, Status},
};

pub(crate) fn compose(scene: &Scene, art: &Artwork, palette: &Palette) -> Canvas {
    let (canvas, layout, position) = (art.board.clone(), art.layout, scene.position());
    let mut picture = Composer { canvas, art, layout, palette, scene, position };
    let routes = if scene.routes { routes(scene) } else { Vec::new() };
    let pawns = position.pawns().map(|(_, square)| square);
    let nameless: Vec<_> =
        pawns.chain(routes.iter().flat_map(|(_, route)| route).copied()).collect();
    picture.crossing_marks();
    picture.name_covers(&nameless);
    for seat in position.setup().seats() {
        picture.goal(seat);
        picture.rack(seat);
    }
    picture.goal_names(&nameless);
    picture.trail();
    if let Status::ToMove(seat) = scene.status {
        picture.turn(seat);
    }
    for (seat, route) in &routes {
        picture.route(*seat, route);
    }
    picture.walls();
    picture.mistake();
    picture.ghost();
    picture.advice();
    picture.pawns();
    picture.correction_labels();
    if let Status::Won(seat) = scene.status {
        picture.winner(seat);
    }
    picture.canvas
}

struct Composer<'a> {
    canvas: Canvas,
    art: &'a Artwork,
    layout: Layout,
    palette: &'a Palette,
    scene: &'a Scene,
    position: &'a Position,
}

impl<'a> Composer<'a> {
    fn stamp(&mut self, sprite: &Sprite, centre: Point) {
        self.canvas.stamp(sprite, centre, self.palette);
    }

    fn crossing_marks(&mut self) {
        let crossing_mark = &self.art.crossing_marks
            [usize::from(self.position.setup().rules().has_vertical_walls())];
        let last = self.layout.size - 1;
        for square in self.layout.squares().filter(|at| at.column() < last && at.row() < last) {
            self.stamp(crossing_mark, self.layout.crossing(square));
        }
    }

    /// The squares on coloured goal rows, with their names in dark letters.
    fn dark_names(&self) -> &'a [(Square, Sprite)] {
        if self.position.setup().rules().wins_over_the_border() {
            &[]
        } else {
            &self.art.goal_names
        }
    }

    fn name_covers(&mut self, nameless: &[Square]) {
        for &square in nameless.iter().chain(self.dark_names().iter().map(|(square, _)| square)) {
            self.stamp(&self.art.name_cover, self.layout.square(square));
        }
    }

    fn goal_names(&mut self, nameless: &[Square]) {
        for (square, name) in self.dark_names().iter().filter(|(at, _)| !nameless.contains(at)) {
            self.stamp(name, self.layout.square(*square));
        }
    }

    /// Colours a seat's goal, which lies beyond the border or on the far row.
    fn goal(&mut self, seat: Seat) {
        let (setup, layout, art) =
            (self.position.setup(), self.layout, &self.art.seats[seat.index()]);
        let side = setup.goal(seat);
        if setup.rules().wins_over_the_border() {
            self.stamp(&art.goal_line, Point::on(side, 0, layout.edge));
            for index in 1..layout.size {
                let between = layout.line(index) - layout.pitch() / 2;
                self.stamp(&art.goal_arrow, layout.border(side, between));
            }
        } else {
            self.stamp(&art.goal_line, Point::on(side, 0, layout.edge - BORDER - 1));
            let (last, shared) = (layout.size - 1, setup.players() == 4);
            for index in 0..=last {
                let sprite = if shared && (index == 0 || index == last) {
                    &art.goal_corners[usize::from(index == last)]
                } else {
                    &art.goal_square
                };
                self.stamp(sprite, Point::on(side, layout.line(index), layout.line(last)));
            }
        }
    }

    fn rack(&mut self, seat: Seat) {
        let (setup, art) = (self.position.setup(), &self.art.seats[seat.index()]);
        let side = setup.home(seat);
        for index in 0..setup.stock(seat) {
            let unused = index < self.position.stock(seat);
            let sprite = if unused { &art.spare_wall } else { &art.empty_slot };
            self.stamp(sprite, self.layout.slot(side, index, setup.walls()));
        }
        let count = &self.art.wall_counts[usize::from(self.position.stock(seat))];
        self.stamp(count, self.layout.wall_count(side, setup.walls()));
        let badge = self.layout.badge(side, setup.walls());
        if self.scene.status == Status::ToMove(seat) {
            self.stamp(&art.badge_highlight, badge);
        }
        self.stamp(&art.badge, badge);
    }

    /// Marks the square that a pawn has just left.
    fn trail(&mut self) {
        let Some(LastMove { seat, from, played }) = self.scene.last else { return };
        let direction = match played {
            Move::Pawn(to) => heading(from, to),
            Move::Out => Some(self.position.setup().goal(seat).direction()),
            Move::Wall(_) | Move::Pass => None,
        };
        let Some(direction) = direction else { return };
        self.stamp(&self.art.vacated, self.layout.square(from));
        let mut place = self.layout.mark(from);
        // The arrowhead makes room for the marker of a player who can step there.
        if self.reachable().contains(&Move::Pawn(from)) {
            place = place + Point::toward(direction) * (self.layout.cell / 3);
        }
        self.stamp(&self.art.seats[seat.index()].trails[direction as usize], place);
    }

    /// Lists the pawn moves that the picture marks.
    fn reachable(&self) -> Vec<Move> {
        // Pawn moves are not marked while routes are shown, since the two would be confused.
        let playing = matches!(self.scene.status, Status::ToMove(_)) && !self.scene.routes;
        if playing {
            self.position.pawn_moves().map(|found| found.to).collect()
        } else {
            Vec::new()
        }
    }

    fn turn(&mut self, seat: Seat) {
        let Some(from) = self.position.pawn(seat) else { return };
        let art = &self.art.seats[seat.index()];
        self.stamp(&art.highlight, self.layout.square(from));
        for to in self.reachable() {
            if let Move::Pawn(square) = to {
                self.stamp(&art.move_marker, self.layout.mark(square));
            } else {
                self.stamp(
                    &art.exit_arrow,
                    self.layout.exit(self.position.setup().goal(seat), from),
                );
            }
        }
    }

    /// Draws the walls, each with its name, so that the board teaches its own notation.
    fn walls(&mut self) {
        let art = self.art;
        let mut walls: Vec<_> = (self.position.walls())
            .map(|wall| (self.scene.last.filter(|last| last.played == Move::Wall(wall)), wall))
            .collect();
        // The newest wall is drawn last, or its neighbours would cut its outline.
        walls.sort_by_key(|(last, _)| last.is_some());
        for (last, wall) in walls {
            let sprites = last.map_or(&art.walls, |last| &art.seats[last.seat.index()].new_walls);
            self.wall(&sprites[wall.orientation as usize], wall);
        }
    }

    fn wall(&mut self, sprite: &Sprite, wall: Wall) {
        let (art, height) = (self.art, self.layout.wall_lettering());
        let centre = self.layout.crossing(wall.square);
        self.stamp(sprite, centre);
        let column = art.column_names.get(usize::from(wall.square.column()));
        let Some((column, row)) = column.zip(art.row_names.get(usize::from(wall.square.row())))
        else {
            return;
        };
        let (name, half_step): (&[_], _) = match wall.orientation {
            Orientation::Horizontal => (&[column, row], Point(height * 3 / 10 + 1, 0)),
            Orientation::Vertical => (&[column, row, &art.vertical], Point(0, height * 2 / 5 + 1)),
        };
        for (letter, index) in name.iter().zip(0..) {
            self.stamp(letter, centre + half_step * (2 * index + 1 - name.len() as i32));
        }
    }

    fn ghost(&mut self) {
        let Some(wall) = self.scene.ghost else { return };
        self.wall(&self.art.ghosts[wall.orientation as usize], wall);
        if self.position.check(Move::Wall(wall)).is_err() {
            self.stamp(&self.art.forbidden, self.layout.crossing(wall.square));
        }
    }

    fn advice(&mut self) {
        let seat = self.position.turn();
        let (Some(from), art) = (self.position.pawn(seat), &self.art.seats[seat.index()]) else {
            return;
        };
        match self.scene.advice {
            Some(Move::Pawn(to)) => {
                self.stamp(&self.art.advised, self.layout.square(to));
                if let Some(direction) = heading(from, to) {
                    self.stamp(&art.trails[direction as usize], self.layout.square(to));
                }
            }
            Some(Move::Out) => self
                .stamp(&art.exit_arrow, self.layout.exit(self.position.setup().goal(seat), from)),
            _ => {}
        }
    }

    fn mistake(&mut self) {
        let marks = &self.art.correction;
        match self.scene.mistake {
            Some(Move::Wall(wall)) => self.wall(&marks.walls[wall.orientation as usize], wall),
            Some(Move::Pawn(to)) => self.stamp(&marks.square, self.layout.square(to)),
            _ => {}
        }
    }

    /// Labels the mistake and the better move. They may overlap, so the labels are put as far apart
    /// as possible.
    fn correction_labels(&mut self) {
        let better = self.scene.ghost.map(Move::Wall).or(self.scene.advice);
        let (Some(mistake), Some(better)) = (self.scene.mistake, better) else { return };
        let (crosses, stars) = (self.label_places(mistake), self.label_places(better));
        let pairs = crosses.iter().flat_map(|&cross| stars.iter().map(move |&star| (cross, star)));
        let furthest = pairs.max_by_key(|(a, b)| (a.0 - b.0).pow(2) + (a.1 - b.1).pow(2));
        if let Some((cross, star)) = furthest {
            self.stamp(&self.art.correction.cross, cross);
            self.stamp(&self.art.correction.star, star);
        }
    }

    /// Where a move's label may go. A wall's goes on either end, which leaves its name readable.
    fn label_places(&self, labelled: Move) -> Vec<Point> {
        let (layout, seat) = (self.layout, self.position.turn());
        match labelled {
            Move::Wall(wall) => {
                let reach = layout.cell - 10;
                let end = match wall.orientation {
                    Orientation::Horizontal => Point(reach, 0),
                    Orientation::Vertical => Point(0, reach),
                };
                [1, -1].map(|way| layout.crossing(wall.square) + end * way).into()
            }
            Move::Pawn(to) => vec![layout.square(to)],
            Move::Out => {
                let goal = self.position.setup().goal(seat);
                self.position.pawn(seat).map(|from| layout.exit(goal, from)).into_iter().collect()
            }
            Move::Pass => Vec::new(),
        }
    }

    /// Draws a route as a line with the seat's shape at each step. Each seat keeps a little off the
    /// middle, so that routes can share a square.
    fn route(&mut self, seat: Seat, route: &[Square]) {
        let (setup, layout, art) =
            (self.position.setup(), self.layout, &self.art.seats[seat.index()]);
        let lane = 2 * seat.index() as i32 + 1 - i32::from(setup.players());
        let aside = Point(1, 1) * (lane * layout.cell * 2 / (5 * i32::from(setup.players())));
        let mut stops: Vec<Point> = route.iter().map(|&at| layout.square(at) + aside).collect();
        let goal = setup.goal(seat);
        if setup.rules().wins_over_the_border()
            && let Some(&last) = route.last()
        {
            stops.push(
                layout.exit(goal, last) + Point::on(goal, 0, -BORDER / 2) + aside.along(goal),
            );
        }
        let half = layout.route_width() / 2;
        for (reach, colour) in [(half + 2, self.art.route_rim), (half, art.route_colour)] {
            for (&from, &to) in stops.iter().zip(stops.iter().skip(1)) {
                let first = Point(from.0.min(to.0) - reach, from.1.min(to.1) - reach);
                let last = Point(from.0.max(to.0) + reach - 1, from.1.max(to.1) + reach - 1);
                self.canvas.fill(first, last, colour, self.palette);
            }
        }
        for &stop in stops.iter().skip(1) {
            self.stamp(&art.route_dot, stop);
        }
    }

    fn pawns(&mut self) {
        for (seat, square) in self.position.pawns() {
            self.stamp(&self.art.seats[seat.index()].pawn, self.layout.square(square));
        }
    }

    fn winner(&mut self, seat: Seat) {
        let Some(art) = self.art.seats.get(seat.index()) else { return };
        let (winner_marks, pawn, place) = match (self.position.pawn(seat), self.scene.last) {
            (Some(square), _) => (&self.art.winner_marks, &art.pawn, self.layout.square(square)),
            (None, Some(last)) if (last.seat, last.played) == (seat, Move::Out) => {
                let place = self.layout.exit(self.position.setup().goal(seat), last.from);
                (&self.art.exited_winner_marks, &art.exited_pawn, place)
            }
            (None, _) => return,
        };
        for sprite in [&winner_marks.medal, pawn, &winner_marks.crown] {
            self.stamp(sprite, place);
        }
    }
}

/// Each pawn's shortest route, as it would be with the wall that is being tried out.
fn routes(scene: &Scene) -> Vec<(Seat, Vec<Square>)> {
    let walled = scene.ghost.and_then(|wall| scene.position().play(Move::Wall(wall)).ok());
    let position = walled.unwrap_or(*scene.position());
    position.pawns().map(|(seat, _)| (seat, position.route(seat))).collect()
}

fn heading(from: Square, to: Square) -> Option<Direction> {
    Direction::from_offset((to.column().cmp(&from.column()) as i8, to.row().cmp(&from.row()) as i8))
}
