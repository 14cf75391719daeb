//! A game in words: its terms, its players, and whose turn it is or how it ended.

use daliz_rules::{Move, Seat, Stride};

use crate::{
    delivery::HostedGame,
    game::{Contest, Handicap, Outcome},
    text::{Arg, Phrase, phrase},
    views::{
        naming::{PAWNS, heading, name, name_in_list, seated},
        times,
    },
};

pub fn terms(game: &HostedGame) -> Phrase {
    let (setup, time) = (game.terms().setup, times::describe(game.terms().time));
    let terms = phrase!("terms", rules = setup.rules(), size = setup.size(), time = time);
    let terms = if game.is_duel() && !game.has_computer() && !game.terms().rated {
        phrase!("unrated", terms = terms)
    } else {
        terms
    };
    if !Handicap::is_in(setup) {
        return terms;
    }
    let stock = |seat: Seat| {
        let is_taken = seat.index() < game.members().len();
        let player =
            if is_taken { name_in_list(game, seat) } else { phrase!("handicap-opponent").into() };
        phrase!("handicap-stock", player = player, walls = setup.stock(seat))
    };
    let [first, second] = [Seat::FIRST, Seat::SECOND].map(stock);
    phrase!("handicap-terms", terms = terms, first = first, second = second)
}

/// The tournament or the ladder that the game belongs to.
pub fn contest(game: &HostedGame) -> Option<Phrase> {
    match game.terms().contest {
        Contest::Casual => None,
        Contest::Ladder => Some(phrase!("on-ladder")),
        Contest::Tournament { round, .. } => {
            let tournament = game.tournament()?;
            let name = Arg::EscapedName(tournament.name.clone());
            Some(match tournament.league_season {
                Some(season) => phrase!("in-league", name = name, season = season),
                None => phrase!("in-tournament", name = name, round = round),
            })
        }
    }
}

/// What the end of a ladder game does to the ladder.
pub fn ladder_result(game: &HostedGame) -> Option<Phrase> {
    match game.terms().contest {
        Contest::Ladder => {}
        Contest::Casual | Contest::Tournament { .. } => return None,
    }
    Some(match game.outcome()? {
        Outcome::Timeout(winner) => {
            let absent = game.seats().find(|&seat| seat != winner)?;
            phrase!("ladder-timed-out", player = name(game, absent))
        }
        outcome if outcome.winner() == Some(Contest::CHALLENGER) => phrase!("ladder-climbed"),
        _ => phrase!("ladder-held"),
    })
}

/// Who plays, and which way each is heading.
pub fn lineup(game: &HostedGame) -> Phrase {
    let players = Arg::list(game.seats().map(|seat| heading(game, seat)));
    phrase!("lineup", game = game.id(), terms = terms(game), players = players)
}

/// Whose turn it is, or how the game ended.
pub fn status(game: &HostedGame) -> Phrase {
    let id = game.id();
    match (game.outcome(), game.mover()) {
        (None, None) => phrase!("not-begun", game = id),
        (None, Some(seat)) => match game.deadline() {
            Some(due) => phrase!("to-move-by", game = id, player = heading(game, seat), due = due),
            None => phrase!("to-move", game = id, player = heading(game, seat)),
        },
        (Some(outcome), _) => result(game, outcome),
    }
}

/// The result names every player, because only a mention can notify.
fn result(game: &HostedGame, outcome: Outcome) -> Phrase {
    let id = game.id();
    let others = |winner| {
        Arg::list(
            game.seats()
                .filter(|&seat| seat != winner && !game.has_left(seat))
                .map(|seat| seated(game, seat)),
        )
    };
    let everyone = || Arg::list(game.seats().map(|seat| name(game, seat)));
    match outcome {
        Outcome::Goal(seat) => {
            phrase!("won-goal", game = id, winner = seated(game, seat), loser = others(seat))
        }
        Outcome::Resign(seat) => {
            phrase!("won-resign", game = id, winner = seated(game, seat), loser = others(seat))
        }
        Outcome::Timeout(seat) => {
            phrase!("won-timeout", game = id, winner = seated(game, seat), loser = others(seat))
        }
        Outcome::Forfeit(seat) => {
            phrase!("won-forfeit", game = id, winner = seated(game, seat), loser = others(seat))
        }
        Outcome::Adjudicated(Some(seat)) => {
            phrase!("won-adjudicated", game = id, winner = seated(game, seat), loser = others(seat))
        }
        Outcome::Adjudicated(None) => phrase!("adjudicated", game = id, players = everyone()),
        Outcome::AdjudicatedDraw => phrase!("drawn-adjudicated", game = id, players = everyone()),
        Outcome::Abort => phrase!("aborted", game = id, players = everyone()),
        Outcome::Expired => phrase!("invitation-expired", challenger = name(game, Seat::FIRST)),
        Outcome::Agreement => phrase!("drawn-agreement", game = id, players = everyone()),
        Outcome::Repetition => phrase!("drawn-repetition", game = id, players = everyone()),
        Outcome::Limit => phrase!("drawn-limit", game = id, players = everyone()),
        Outcome::Declined => phrase!(
            "invitation-declined",
            challenger = name(game, Seat::FIRST),
            opponent = name(game, Seat::SECOND)
        ),
        Outcome::Cancelled => phrase!("invitation-cancelled", challenger = name(game, Seat::FIRST)),
    }
}

pub fn played(game: &HostedGame, ply: usize) -> Phrase {
    let (before, played) = (&game.record().positions()[ply], game.record().moves()[ply]);
    let player = seated(game, before.turn());
    let jumped = before.pawn_moves().any(|way| way.to == played && way.stride == Stride::Jump);
    match played {
        Move::Pawn(square) if jumped => phrase!("played-jump", player = player, square = square),
        Move::Pawn(square) => phrase!("played-step", player = player, square = square),
        Move::Out => phrase!("played-out", player = player),
        Move::Wall(wall) => phrase!("played-wall", player = player, wall = wall),
        Move::Pass => phrase!("played-pass", player = player),
    }
}

/// The last move and the status, for a board that is not itself the news of a move.
pub fn recap(game: &HostedGame) -> Vec<Phrase> {
    let last = game.record().moves().len().checked_sub(1).map(|ply| {
        let pawn = PAWNS[game.record().positions()[ply].turn().index()];
        phrase!("last-move", pawn = pawn, played = game.record().moves()[ply])
    });
    last.into_iter().chain([status(game)]).collect()
}
