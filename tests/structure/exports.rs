//! Code that was written against the first release. If it stops compiling, somebody's program does too.

#![expect(unused_imports, reason = "importing a name is the test that it is there")]

use powerups_emulator::{
    Addresses, Emulator, EmulatorError, EmulatorOptions, LocalFirestore, LocalFirestoreOptions, LocalSignIn,
    banner,
};
use powerups_functions::{
    Caller, CallerKind, Clock, Config, ConfigError, Credentials, Deadlines, FIRESTORE_RULES, KEY_PREFIX,
    KeyUrls, Refusal, Service, ServiceRefusal, StartError, Status, Tokens, Variables, key_hash, log_as_json,
    registry::{Access, Command, Entry, Lookup, Operation, Route, openapi, operations},
    shutdown_signal,
    store::{Found, Halt, Limit, Page, PageToken, Reader, Tx},
    tools::{Accounts, AdminCommand, Doctor, DoctorOptions, Report, RulesCommand, ToolError},
};

#[test]
fn a_refusal_is_an_enum_that_a_halt_carries() {
    let Halt::Refused(refusal) = Halt::from(ServiceRefusal::AdminOnly) else { panic!("it is a refusal") };
    assert_eq!(refusal.reason(), "admin_only");
    match refusal {
        Refusal::Service(refusal) => assert_eq!(refusal, ServiceRefusal::AdminOnly),
        Refusal::Powerups(_) | Refusal::Bingo(_) | Refusal::Spreadsheet(_) => panic!("it is the service's"),
    }
}

#[test]
fn a_caller_is_an_actor() {
    let caller = Caller { id: "ada".parse().unwrap(), kind: CallerKind::Admin };
    assert!(caller.actor().is_admin);
}
