//! `/challenge`, its entry in a member's Apps menu, and the button that challenges the computer.

use daliz_engine::Level;
use daliz_rules::{Rules, Setup};

use super::{
    invitation::{accept, invite},
    pairing::find_match,
    placement::Placement,
    seek::seek,
};
use crate::{
    commands::{
        games::choose::times,
        routing::{
            Context, Handled, Handler, MayWrite, Routes, Writing, command, directory::ThreadAccess,
        },
    },
    delivery::{HostedGame, Venue},
    game::{Contest, First, Handicap, Player, Terms, TimeControl},
    ids::Host,
    protocol::{
        Kind, Pressed, Reply, User, buttons::PlayComputer, option_type, option_types::Size,
    },
    service::{NewGame, settings},
    store::Defaults,
    text::{Language, Phrase, phrase},
    views::game::refusal,
};

const USUAL_LEVEL: Level = Level::ALL[1];

command! {
    /// Discord lists the options in this order, so those that most people need come first.
    #[derive(Default)]
    pub struct Challenge("challenge", phrase!("command-challenge")) {
        opponent: Option<User> = phrase!("option-opponent"),
        time: Option<TimeControl> = phrase!("option-time") => times,
        level: Option<Level> = phrase!("option-level"),
        anywhere: Option<bool> = phrase!("option-anywhere"),
        rules: Option<Rules> = phrase!("option-rules"),
        size: Option<Size> = phrase!("option-size"),
        rated: Option<bool> = phrase!("option-rated"),
        first: Option<First> = phrase!("option-first"),
        seats: Option<Seats> = phrase!("option-seats"),
        handicap: Option<Handicap> = phrase!("option-handicap"),
        thread: Option<bool> = phrase!("option-thread"),
        language: Option<Language> = phrase!("option-game-language"),
    }
    /// Discord has no Persian locale, so the menu has this name in every language.
    struct ChallengeMember("Challenge to Daliz", phrase!("command-challenge")) {
        member: User = phrase!("option-opponent"),
    }
}

#[derive(Clone, Copy)]
struct Seats(u8);

option_type! { Seats: Kind::Numbers(vec![2, 4]), |value| value.number().map(Seats); }

pub fn routes(routes: &mut Routes) {
    routes.command::<Challenge, _>();
    routes.member_command::<ChallengeMember, _>();
    routes.button::<PlayComputer, _>();
}

impl Handler<MayWrite> for ChallengeMember {
    async fn handle(self, cx: &mut MayWrite) -> Handled {
        Challenge { opponent: Some(self.member), ..Default::default() }.handle(cx).await
    }
}

impl Handler<Writing> for PlayComputer {
    async fn handle(self, cx: &mut Writing) -> Handled {
        // The second tap of a double tap must not start another game.
        let (caller, place) = (cx.caller, cx.place);
        let is_unplayed = |game: &&HostedGame| {
            game.has_computer()
                && game.is_duel()
                && game.venue().server() == place.server()
                && game.record().moves().is_empty()
        };
        if let Some(game) = cx.db().open_games(caller, place).await?.iter().find(is_unplayed) {
            return Err(phrase!("help-game-waits", game = game.id()).into());
        }
        // A newcomer gets the gentlest level, and the first move.
        let challenge =
            Challenge { first: Some(First::Me), level: Some(Level::ALL[0]), ..Default::default() };
        let (new, placement) = challenge.new_game(cx).await?;
        Ok(match placement.warn(invite(cx, new).await?) {
            // The welcome is for the next person too, and the rules are still of use.
            Reply::Announce { message, notice, .. } => {
                Reply::Announce { message, notice, pressed: Pressed::Stays }
            }
            reply => reply,
        })
    }
}

impl Handler<MayWrite> for Challenge {
    async fn handle(self, cx: &mut MayWrite) -> Handled {
        if self.anywhere == Some(true) {
            self.check_fits_pool()?;
            // With its server's defaults, a seek would meet only those from servers set up alike.
            let terms =
                self.terms(settings::defaults(cx.db(), None).await?, None, Venue::EachDm)?;
            return seek(cx, terms).await;
        }
        let (new, placement) = self.new_game(cx).await?;
        check_sees_thread(cx, &new).await?;
        let cx = cx.begin().await?;
        if let Some(waiting) = find_match(cx, &new, self.thread).await? {
            return accept(cx, waiting).await;
        }
        Ok(placement.warn(invite(cx, new).await?))
    }
}

/// An invitation in a private thread would be hidden from an opponent who is not in it.
async fn check_sees_thread(cx: &MayWrite, new: &NewGame) -> Result<(), Phrase> {
    let is_hidden = cx.request.in_private_thread
        && new.venue.server().is_some()
        && new.venue.includes(cx.place);
    let (true, Some(&Player::Person(opponent))) = (is_hidden, new.players.get(1)) else {
        return Ok(());
    };
    match cx.discord().thread_access(cx.place.channel, opponent).await {
        ThreadAccess::Member => Ok(()),
        ThreadAccess::NotAMember => Err(phrase!("not-in-thread", player = opponent)),
        ThreadAccess::ClosedToBot => Err(phrase!("thread-closed-to-bot")),
        ThreadAccess::Unknown => Err(phrase!("thread-unchecked", player = opponent)),
    }
}

impl Challenge {
    async fn new_game(&self, cx: &mut Context) -> Handled<(NewGame, Placement)> {
        let place = cx.place;
        cx.record_if_gone(self.opponent).await?;
        let opponent = self.opponent(cx)?;
        let defaults = settings::defaults(cx.db(), place.server()).await?;
        let placement = Placement::new(&cx.request, defaults, self.thread);
        let terms = self.terms(defaults, opponent, placement.venue)?;
        let new = NewGame {
            venue: placement.venue,
            terms,
            players: [Player::Person(cx.caller)].into_iter().chain(opponent).collect(),
            rematch_of: None,
        };
        Ok((new, placement))
    }

    fn check_fits_pool(&self) -> Result<(), Phrase> {
        if self.handicap().is_some() {
            return Err(phrase!("handicap-anywhere"));
        }
        let given = [
            ("opponent", self.opponent.is_some()),
            ("level", self.level.is_some()),
            ("seats", self.seats.is_some_and(|Seats(seats)| seats != 2)),
            ("first", self.first.is_some_and(|first| first != First::Lot)),
            ("thread", self.thread == Some(true)),
            ("language", self.language.is_some()),
        ];
        match given.into_iter().find(|&(_, is_given)| is_given) {
            Some((option, _)) => Err(phrase!("seek-option", option = option)),
            None => Ok(()),
        }
    }

    fn handicap(&self) -> Option<Handicap> {
        self.handicap.filter(|&handicap| handicap != Handicap::NONE)
    }

    fn with_handicap(&self, terms: Terms) -> Result<Terms, Phrase> {
        let Some(handicap) = self.handicap() else { return Ok(terms) };
        if terms.setup.players() != 2 {
            return Err(phrase!("handicap-for-two"));
        }
        if self.rated == Some(true) {
            return Err(phrase!("handicap-is-unrated"));
        }
        let (size, walls) = (terms.setup.size(), terms.setup.walls());
        let setup = handicap.apply(terms.setup);
        let setup = setup.map_err(|_| phrase!("handicap-range", size = size, walls = walls))?;
        Ok(Terms { setup, rated: false, ..terms })
    }

    /// An open challenge has no opponent.
    fn opponent(&self, cx: &Context) -> Result<Option<Player>, Phrase> {
        let computer = Player::Computer(cx.bot(), self.level.unwrap_or(USUAL_LEVEL));
        match self.opponent {
            Some(user) if user.id == cx.bot() => Ok(Some(computer)),
            None if self.level.is_some() => Ok(Some(computer)),
            Some(user) if user.id == cx.caller => Err(phrase!("challenge-self")),
            Some(user) if user.bot => Err(phrase!("challenge-bot")),
            _ if self.level.is_some() => Err(phrase!("level-is-for-computer")),
            _ if cx.place.host == Host::Bot => Err(phrase!("challenge-in-dm")),
            Some(user) if !user.in_server => Err(phrase!("not-in-server", player = user.id)),
            person => Ok(person.map(|user| Player::Person(user.id))),
        }
    }

    fn terms(
        &self,
        defaults: Defaults,
        opponent: Option<Player>,
        venue: Venue,
    ) -> Result<Terms, Phrase> {
        let (open, computer) = (opponent.is_none(), opponent.and_then(Player::level).is_some());
        if venue.is_replies_only() && computer {
            return Err(phrase!("chat-no-computer"));
        }
        if venue.is_replies_only() && self.rated == Some(true) {
            return Err(phrase!("chat-is-unrated"));
        }
        let seats = self.seats.map_or(2, |Seats(seats)| seats);
        let rules =
            self.rules.unwrap_or(if seats == 4 { Rules::DalizCross } else { defaults.rules });
        let terms = Terms {
            setup: Setup::new(rules, self.size.map_or(9, |Size(size)| size), seats)
                .map_err(refusal::setup)?,
            first: self.first.unwrap_or_default(),
            time: self.time.unwrap_or(defaults.time),
            open,
            rated: self.rated.unwrap_or(seats == 2) && !computer && venue.rating_pool().is_some(),
            contest: Contest::Casual,
            language: self.language.map(Language::code),
        };
        if seats == 4 && (!open || terms.rated || terms.first != First::Lot) {
            return Err(phrase!("lobby-options"));
        }
        self.with_handicap(terms)
    }
}
