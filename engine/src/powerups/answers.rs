//! A game's solution, which is given out one answer at a time.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{
    GameState, GameStatus, Happening, Payload, PowerupRefusal,
    checks::{MOST_REPORTED, shortened},
};
use crate::{Dice, Problems, ids};

const MAX_BYTES: usize = 256 * 1024;
/// Each use keeps its answer in the history, of which `listUses` reads 200 entries at once.
const MAX_BYTES_OF_ONE: usize = 16 * 1024;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answers {
    /// As in the game's state, while these are current.
    pub stamp: String,
    /// An object.
    answers: Payload,
}

impl Answers {
    pub fn get(&self, key: &str) -> Option<Payload> {
        Payload::within(self.answers.value().get(key)?, MAX_BYTES_OF_ONE).ok()
    }

    pub fn count(&self) -> usize {
        self.answers.value().as_object().map_or(0, Map::len)
    }

    /// The key that a use's `input` names. A cell's number will do for its digits.
    pub(super) fn key_in(input: Option<&Payload>) -> Option<String> {
        match input?.value() {
            Value::String(key) => Some(key.clone()),
            Value::Number(number) if number.is_f64() => number.as_f64().map(|number| number.to_string()),
            Value::Number(whole) => Some(whole.to_string()),
            _ => None,
        }
    }
}

impl GameState {
    /// Adds or replaces `changes`, and takes away those that are null. No problem repeats an answer.
    pub fn set_answers(
        &mut self,
        earlier: Option<&Answers>,
        changes: &Map<String, Value>,
        dice: &mut Dice,
    ) -> Result<(Answers, Happening), PowerupRefusal> {
        if self.status == GameStatus::Finished {
            return Err(PowerupRefusal::GameFinished);
        }
        let mut problems = Problems::default();
        let faults = changes.iter().filter_map(|(key, answer)| Some((key, fault_in(key, answer)?)));
        for (key, (reason, message)) in faults.take(MOST_REPORTED) {
            problems.add(format!("answers.{}", shortened(key)), reason, message);
        }
        problems.or(()).map_err(PowerupRefusal::invalid("answers"))?;

        let mut all = earlier.and_then(|it| it.answers.value().as_object().cloned()).unwrap_or_default();
        all.extend(changes.clone());
        all.retain(|_, answer| !answer.is_null());
        let too_large = |_| PowerupRefusal::AnswersTooLarge { field: "answers", max_bytes: MAX_BYTES };
        let answers = Payload::unchecked_within(all.into(), MAX_BYTES).map_err(too_large)?;
        let answers = Answers { stamp: dice.stamp(), answers };
        (self.sequence, self.answers_stamp) = (self.sequence + 1, Some(answers.stamp.clone()));
        let happening = Happening::AnswersSet { count: answers.count() };
        Ok((answers, happening))
    }
}

fn fault_in(key: &str, answer: &Value) -> Option<(&'static str, String)> {
    if !(1..=ids::MAX_CHARACTERS).contains(&key.chars().count()) {
        return Some(("invalid_key", format!("a key has 1 to {} characters", ids::MAX_CHARACTERS)));
    }
    Payload::within(answer, MAX_BYTES_OF_ONE).err().map(|why| ("invalid_answer", why))
}
