"""Points most generated requests at things that exist, so that they get further than "not found"."""

import itertools
import json
import os

import schemathesis

KNOWN_IDS = json.loads(os.environ["KNOWN_IDS"])
# These could end the game or the event before the other operations have had their turn.
ENDINGS = ("endGame", "leaveGame", "deleteGame", "updateEvent", "updateTeam", "deleteTeam", "deletePreset")
calls = itertools.count()


@schemathesis.hook
def before_call(context, case, kwargs):
    if next(calls) % 4 == 0 or case.operation.definition.raw["operationId"].startswith(ENDINGS):
        return
    body = case.body if isinstance(case.body, dict) else {}
    for fields in (case.path_parameters, case.query, body, body.get("data")):
        if isinstance(fields, dict):
            fields.update({name: known for name, known in KNOWN_IDS.items() if fields.get(name)})
