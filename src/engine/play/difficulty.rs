//! Small steps of difficulty, made of the levels and of handicaps between them.

use daliz_rules::Setup;

use super::level::Level;

/// For each level, the tenths of its stock that the computer gives up at each step, the easiest
/// step first. A level's easiest step is a little harder than the full level below. A wall is worth
/// more where it can also stand upright, so those rule sets have steps of their own.
const HORIZONTAL: [&[u8]; 5] = [&[10, 8, 0], &[7, 5, 3, 0], &[3, 2, 0], &[2, 1, 0], &[2, 1, 0]];
const BOTH_WAYS: [&[u8]; 5] = [&[10, 8, 0], &[6, 4, 2, 0], &[3, 2, 1, 0], &[2, 1, 0], &[2, 1, 0]];

/// How hard a game against the computer is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difficulty {
    /// The computer's level.
    pub level: Level,
    /// How many fewer walls the computer starts with. It is negative if the player has fewer.
    pub handicap: i64,
}

impl Difficulty {
    /// The next step up in a game like this, unless there is none.
    pub fn harder(self, setup: Setup) -> Option<Self> {
        let (steps, above) = (handicaps(self.level, setup), Level::new(self.level.number() + 1));
        if self.handicap <= steps[0]
            && let Some(&handicap) = steps.iter().find(|&&step| step < self.handicap)
        {
            return Some(Self { handicap, ..self });
        }
        match above {
            Some(level) if self.handicap == 0 => {
                Some(Self { level, handicap: handicaps(level, setup)[0] })
            }
            _ => self.shifted(-1, setup).or(above.map(|level| Self { level, ..self })),
        }
    }

    /// The next step down in a game like this, unless there is none.
    pub fn easier(self, setup: Setup) -> Option<Self> {
        let (steps, below) = (handicaps(self.level, setup), Level::new(self.level.number() - 1));
        if self.handicap >= 0
            && let Some(&handicap) = steps.iter().rfind(|&&step| step > self.handicap)
        {
            return Some(Self { handicap, ..self });
        }
        match below {
            Some(level) if self.handicap == steps[0] => Some(Self { level, handicap: 0 }),
            _ => self.shifted(1, setup).or(below.map(|level| Self { level, ..self })),
        }
    }

    /// Beyond a level's own steps, the handicap changes by one wall at a time.
    fn shifted(self, by: i64, setup: Setup) -> Option<Self> {
        let handicap = self.handicap.checked_add(by)?;
        (handicap.unsigned_abs() <= setup.walls().into()).then_some(Self { handicap, ..self })
    }
}

/// A level's steps as handicaps. On a small board several can be the same.
fn handicaps(level: Level, setup: Setup) -> Vec<i64> {
    let steps = if setup.rules().has_vertical_walls() { BOTH_WAYS } else { HORIZONTAL };
    let of_stock = |&tenths: &u8| (i64::from(tenths) * i64::from(setup.walls()) + 5) / 10;
    steps[usize::from(level.number()) - 1].iter().map(of_stock).collect()
}

#[cfg(test)]
mod tests {
    use daliz_rules::Rules;

    use super::*;

    fn setups() -> impl Iterator<Item = Setup> {
        Rules::ALL
            .into_iter()
            .flat_map(|rules| Setup::SIZES.map(|size| Setup::new(rules, size, 2).unwrap()))
    }

    #[test]
    fn the_steps_pass_every_plain_level_and_lead_back_the_same_way() {
        for setup in setups() {
            let walls = i64::from(setup.walls());
            let easiest = Difficulty { level: Level::ALL[0], handicap: walls };
            let steps: Vec<_> =
                std::iter::successors(Some(easiest), |step| step.harder(setup)).collect();
            assert_eq!(easiest.easier(setup), None);
            assert_eq!(steps.last(), Some(&Difficulty { level: Level::ALL[4], handicap: -walls }));
            assert!(
                Level::ALL
                    .into_iter()
                    .all(|level| steps.contains(&Difficulty { level, handicap: 0 }))
            );
            assert!(
                steps.windows(2).all(|pair| pair[1].easier(setup) == Some(pair[0])),
                "{steps:?}"
            );
        }
    }

    #[test]
    fn any_typed_handicap_has_neighbours_that_fit_the_board() {
        for (setup, level) in setups().flat_map(|setup| Level::ALL.map(|level| (setup, level))) {
            let walls = i64::from(setup.walls());
            for handicap in -walls..=walls {
                let (step, rank) =
                    (Difficulty { level, handicap }, |it: Difficulty| (it.level, -it.handicap));
                let [up, down] = [step.harder(setup), step.easier(setup)];
                assert!(up.map_or(level == Level::ALL[4], |up| rank(up) > rank(step)));
                assert!(down.map_or(level == Level::ALL[0], |down| rank(down) < rank(step)));
                assert!(up.into_iter().chain(down).all(|next| next.handicap.abs() <= walls));
            }
        }
    }
}
