//! As many connections to Firestore as the calls in flight need.

use std::sync::{Arc, Mutex, PoisonError};

use reqwest::Client;

/// Google's front end takes 100 calls at once on a connection, and a further one would wait.
const CALLS_PER_CONNECTION: usize = 100;

/// Over HTTP/2 a client keeps one connection, and closes it when it has long been idle.
pub(super) struct Connections {
    clients: Mutex<Vec<Arc<Client>>>,
    new_client: Box<dyn Fn() -> reqwest::Result<Client> + Send + Sync>,
}

impl Connections {
    pub fn new(
        new_client: impl Fn() -> reqwest::Result<Client> + Send + Sync + 'static,
    ) -> reqwest::Result<Self> {
        Ok(Self { clients: Mutex::new(vec![new_client()?.into()]), new_client: Box::new(new_client) })
    }

    /// A client with room for one more call. The call counts for as long as this is held.
    pub fn for_one_call(&self) -> reqwest::Result<Arc<Client>> {
        let mut clients = self.clients.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(client) = clients.iter().find(|client| Arc::strong_count(client) <= CALLS_PER_CONNECTION)
        {
            return Ok(client.clone());
        }
        let client = Arc::new((self.new_client)()?);
        clients.push(client.clone());
        Ok(client)
    }
}
