//! Reading the library of effects.

use std::sync::Arc;

use powerups_engine::{
    EventId,
    bingo::{
        BingoRefusal, EffectCategory, EffectDefinition, EffectId, EffectPolarity, EffectTarget,
        EffectTrigger, EffectType, starter_effects,
    },
    plain_spelling,
};
use powerups_firestore_schema::bingo::{library_effect, library_state};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    bingo::{
        routes::operation,
        stored::{library::whole_library, require_staff},
    },
    platform::{
        Caller, Refusal, ServiceRefusal,
        operation::Lookup,
        store::{Limit, Page, PageToken, Reader},
    },
};

/// The library's effects, in the order of their ids.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ListEffects {
    /// A moderator names an event of theirs. An admin need not.
    event_id: Option<EventId>,
    #[serde(rename = "type")]
    polarity: Option<EffectPolarity>,
    effect_type: Option<EffectType>,
    category: Option<EffectCategory>,
    target: Option<EffectTarget>,
    trigger: Option<EffectTrigger>,
    is_active: Option<bool>,
    /// Text to find in the id, the name or the description, in any letter case.
    search: Option<String>,
    limit: Option<Limit>,
    page_token: Option<PageToken>,
}

operation!(ListEffects: "listEffects", Moderator, GET ADMIN "/effects/library" => Page<EffectDefinition>);

impl Lookup for ListEffects {
    async fn read(self, caller: &Caller, reader: &mut Reader<'_>) -> Result<Self::Reply, Refusal> {
        require_staff(reader, self.event_id.as_ref(), caller, ServiceRefusal::AdminOnly).await?;
        let search = plain_spelling(self.search.as_deref().unwrap_or_default());
        let mut effects = whole_library(reader).await?;
        effects.retain(|effect| {
            let texts = [effect.id.as_str(), effect.name.as_str(), &effect.description];
            self.polarity.is_none_or(|wanted| wanted == effect.polarity)
                && self.effect_type.is_none_or(|wanted| wanted == effect.effect_type)
                && self.category.is_none_or(|wanted| wanted == effect.category)
                && self.target.is_none_or(|wanted| wanted == effect.target)
                && self.trigger.is_none_or(|wanted| wanted == effect.trigger)
                && self.is_active.is_none_or(|wanted| wanted == effect.is_active)
                && (search.is_empty() || texts.iter().any(|text| plain_spelling(text).contains(&search)))
                // By comparison, so that a token outlives the deletion of its page's last effect.
                && self.page_token.as_ref().is_none_or(|token| effect.id.as_str() > token.0.key.as_str())
        });
        Ok(Page::out_of(effects, (Some(self.limit.unwrap_or_default()), None), |effect| effect.id.as_str())?)
    }
}

/// One effect of the library.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GetEffect {
    id: EffectId,
    /// A moderator names an event of theirs. An admin need not.
    event_id: Option<EventId>,
}

operation!(GetEffect: "getEffect", Moderator, GET ADMIN "/effects/library/{id}" => EffectDefinition);

impl Lookup for GetEffect {
    async fn read(self, caller: &Caller, reader: &mut Reader<'_>) -> Result<Self::Reply, Refusal> {
        require_staff(reader, self.event_id.as_ref(), caller, ServiceRefusal::AdminOnly).await?;
        let path = library_effect(&self.id);
        reader.want(&path);
        let effect = match reader.get(&library_state()).await? {
            Some(_) => reader.get(&path).await?.map(Arc::unwrap_or_clone),
            None => starter_effects().into_iter().find(|starter| starter.id == self.id),
        };
        Ok(effect.ok_or_else(|| BingoRefusal::no_such_effect(&self.id))?)
    }
}
