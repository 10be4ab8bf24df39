//! The route that reads a board from a file.

use axum::{
    extract::{Request, State},
    http::Uri,
    response::Response,
};
use powerups_engine::EventId;
use schemars::SchemaGenerator;
use serde_json::{Value, json};

use super::{
    SpreadsheetRefusal,
    read::{self, ImportedBoard, Library},
};
use crate::{
    bingo::stored::{library::whole_library, require_staff},
    platform::{
        Caller, Instance, Refusal, ServiceRefusal,
        http::{json_reply, only_parameter, own_route, refused},
        operation::Access,
    },
};

pub(super) const PATH: &str = "/api/admin/clan-events/boards/import";
const NAME: &str = "importBoard";

/// Any `Content-Type` will do: browsers and `curl` each send their own idea of a CSV file's.
pub(super) async fn handle(State(instance): State<Instance>, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let imported = instance.attend(NAME, &head.headers, Access::Moderator, async |caller| {
        let library = match instance.within_deadline(library_for(&instance, caller, &head.uri)).await {
            Ok(library) => library,
            Err(refusal) => {
                instance.uploads().skip(body).await;
                return Err(refusal);
            }
        };
        let upload = instance.uploads().read(body).await?;
        let imported = read::board(&upload.bytes, &library)
            .map_err(|problems| SpreadsheetRefusal::InvalidSpreadsheet { field: "body", problems })?;
        Ok(serde_json::to_string(&imported).map_err(ServiceRefusal::internal)?)
    });
    imported.await.map_or_else(|failure| refused(&failure), |json| json_reply(None, json))
}

async fn library_for(
    instance: &Instance,
    caller: Result<Caller, ServiceRefusal>,
    uri: &Uri,
) -> Result<Library, Refusal> {
    let (caller, event_id) = (caller?, only_parameter::<EventId>(uri, "eventId")?);
    let (mut reader, mut library) = (instance.reader(), Library::default());
    require_staff(&mut reader, event_id.as_ref(), &caller, ServiceRefusal::AdminOnly).await?;
    whole_library(&mut reader).await?.iter().for_each(|effect| library.add(&effect.id, effect.name.as_str()));
    Ok(library)
}

pub(super) fn describe(schemas: &mut SchemaGenerator) -> Value {
    let description = "Reads a board from a CSV or TSV file, and stores nothing. \
        A file that makes no board is refused as `invalid_spreadsheet`, with every problem.";
    let board = json!({"application/json": {"schema": schemas.subschema_for::<ImportedBoard>()}});
    let mut operation = own_route(NAME, description, Access::Moderator);
    operation["responses"]["200"] = json!({"description": "The board", "content": board});
    operation["parameters"] = json!([{
        "name": "eventId",
        "in": "query",
        "description": "A moderator names an event of theirs. An admin need not.",
        "schema": schemas.subschema_for::<EventId>(),
    }]);
    let file = json!({"schema": {"type": "string"}});
    operation["requestBody"] =
        json!({"required": true, "content": {"text/csv": file, "text/tab-separated-values": file}});
    json!({"post": operation})
}
