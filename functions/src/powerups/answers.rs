//! Storing a game's solution.

use powerups_engine::{GameId, Problems};
use powerups_firestore_schema::Scope;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::stored_game::StoredGame;
use crate::platform::{
    Caller, Config, Refusal, ServiceRefusal,
    operation::{Access, Command, Operation, Warned},
    store::{Halt, Tx},
};

/// Stores answers that no client can read, for powerups with `answers` to give out one at a time. A rematch clears them.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SetAnswers {
    game_id: GameId,
    /// By key, any JSON of up to 16 KiB each, and 256 KiB in all. Other keys stay as they are, and null removes one.
    #[schemars(with = "Map<String, Value>")]
    answers: Value,
}

#[derive(Serialize, JsonSchema)]
pub struct AnswersSet {
    /// How many the game has now.
    count: usize,
}

impl Operation for SetAnswers {
    const NAME: &str = "setAnswers";
    const ACCESS: Access = Access::Admin;
    const VERBATIM: &[&str] = &["answers"];
    type Reply = Warned<AnswersSet>;
}

impl Command for SetAnswers {
    fn scope(&self) -> Scope {
        Scope::Game(self.game_id.clone())
    }

    fn admit(&self, _: &Config) -> Result<(), Refusal> {
        Ok(self.changes().map(drop)?)
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<Self::Reply, Halt> {
        let game = StoredGame::of(&self.game_id);
        let path = game.paths.answers();
        tx.want(&path);
        let (mut state, setup) = game.load_state_and_setup(tx)?;
        let earlier = game.answers(tx, state.answers_stamp.as_ref())?;
        let (answers, happening) = state.set_answers(earlier.as_deref(), self.changes()?, tx.dice())?;
        let (count, mut warnings) = (answers.count(), Problems::default());
        if !setup.config.gives_answers() {
            warnings.add("answers", "not_used", "no powerup of this game has `answers: true`");
        }
        tx.put(&path, answers);
        game.save_state(tx, caller, state, happening);
        Ok(Warned::of(AnswersSet { count }, warnings))
    }
}

impl SetAnswers {
    /// Serde's own complaint would quote a solution that was sent as text, and callers log errors.
    fn changes(&self) -> Result<&Map<String, Value>, ServiceRefusal> {
        self.answers.as_object().ok_or_else(|| {
            ServiceRefusal::invalid("answers", "it has to be an object, with a key for each answer")
        })
    }
}
