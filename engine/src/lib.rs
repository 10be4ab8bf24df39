//! The rules of both games: state, a command, the time and dice go in; an outcome or a refusal comes out.
//!
//! Nothing here knows of HTTP, Firestore, clocks or async, so every rule is tested on plain values.
//!
//! # Examples
//!
//! Deal a game of [`powerups`], and play a Fog:
//!
//! ```
//! use powerups_engine::{PlayerId, Timestamp, powerups::*};
//! use serde_json::{from_value, json};
//!
//! let (ada, bo): (PlayerId, PlayerId) = ("ada".parse()?, "bo".parse()?);
//! let now = Timestamp::from_millis(0);
//! let draft: ConfigDraft = from_value(json!({"mode": "fixed_per_player", "fixedList": ["fog"]}))?;
//! let setup = Setup {
//!     config: draft.check().expect("the configuration is valid"),
//!     seed: "any seed".into(),
//!     created_by: ada.clone(),
//!     created_at: now,
//!     hosting: None,
//!     former_player_ids: Vec::new(),
//! };
//! let (mut game, dealt) = Game::configure(None, setup, &from_value(json!([ada, bo]))?)?;
//! game.start(Actor { id: &ada, is_admin: true })?;
//!
//! let (_, mut seat) = dealt.seats.into_iter().find(|(player, _)| *player == ada).unwrap();
//! let held = seat.inventory.unwrap();
//! let (_, left) = activate(&mut game.state, &mut seat, held, Play { player: &ada, powerup: Powerup::Fog, now })?;
//!
//! assert_eq!(left.of(Powerup::Fog), 0);
//! assert_eq!(game.state.sight_of(&bo, now).fogged_until, Some(now.plus_seconds(5)));
//! assert_eq!(game.state.sight_of(&ada, now).fogged_until, None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Check the definition of a [`bingo`] effect. What it leaves out follows from its type:
//!
//! ```
//! use powerups_engine::bingo::{EffectDraft, EffectPolarity, EffectTarget};
//! use serde_json::{from_value, json};
//!
//! let config = json!({"type": "tile_lock", "durationSeconds": 3600});
//! let draft: EffectDraft = from_value(json!({"name": "Freeze", "config": config}))?;
//! let freeze = draft.clone().check("freeze".parse()?).expect("the definition is valid");
//! assert_eq!((freeze.polarity, freeze.target), (EffectPolarity::Debuff, EffectTarget::Enemy));
//!
//! let on_own_team = EffectDraft { target: Some(EffectTarget::Own), ..draft };
//! let problems = on_own_team.check("freeze".parse()?).unwrap_err();
//! assert_eq!(problems.to_string(), "target: this effect can target `enemy` or `all`");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`bingo::Play`] has an example in which a tile earns an attack, and the attack meets a shield.

#[macro_use]
mod schema;
#[macro_use]
mod ids;

mod audit;
pub mod bingo;
mod dice;
pub mod powerups;
mod problem;
mod spelling;
mod text;
mod time;

pub use audit::{AuditProgress, AuditReport, Difference};
pub use dice::Dice;
pub use ids::{EventId, GameId, InvalidId, PlayerId, PresetId, RequestId};
pub use problem::{Problem, Problems};
pub use spelling::plain_spelling;
pub use text::{Name, NewName, Note};
pub use time::{DAY_MS, Timestamp};
