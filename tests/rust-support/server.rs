//! A running instance of the service: in this process, or the real program.

use std::{
    env, fs,
    net::SocketAddr,
    ops::Deref,
    path::Path,
    process::{ExitStatus, Stdio},
    sync::{Arc, Mutex},
};

use powerups_functions::{Config, Service};
use serde_json::{Value, json};
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    net::TcpListener,
    process::{Child, Command},
    task::JoinHandle,
};
use tokio_util::sync::{CancellationToken, DropGuard};

use crate::{Client, loopback::http_client, unsigned_token};

/// It stops when dropped.
pub struct Server {
    pub address: SocketAddr,
    project: String,
    http: reqwest::Client,
    own: Option<(Service, DropGuard, JoinHandle<()>)>,
}

impl Server {
    /// Some other program's address.
    pub fn at(address: SocketAddr, project: &str) -> Self {
        Self { address, project: project.to_owned(), http: http_client(), own: None }
    }

    pub async fn start(config: Config) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let server = Self::at(listener.local_addr().unwrap(), &config.project);
        let (service, stopping) = (Service::start(config).await.unwrap(), CancellationToken::new());
        let (kept, guard) = (service.clone(), stopping.clone().drop_guard());
        let serving =
            tokio::spawn(
                async move { service.serve(listener, service.router(), stopping.cancelled()).await },
            );
        Self { own: Some((kept, guard, serving)), ..server }
    }

    /// Stops an instance in this process, and waits until its background tasks have ended too.
    pub async fn stop(self) {
        let (_, guard, serving) = self.own.unwrap();
        drop(guard);
        serving.await.unwrap();
    }

    /// Of an instance in this process.
    pub fn commands_in_flight(&self) -> usize {
        self.own.as_ref().unwrap().0.commands_in_flight()
    }

    pub fn signed_out(&self) -> Client {
        Client { http: self.http.clone(), origin: format!("http://{}", self.address), token: None }
    }

    pub fn with_token(&self, token: impl Into<String>) -> Client {
        Client { token: Some(token.into()), ..self.signed_out() }
    }

    pub fn player(&self, uid: &str) -> Client {
        self.with_token(unsigned_token(&self.project, uid, Value::Null))
    }

    pub fn admin(&self) -> Client {
        self.with_token(unsigned_token(&self.project, "admin", json!({"admin": true})))
    }
}

/// The `powerups` program. It is killed when dropped.
pub struct Process {
    server: Server,
    child: Child,
    log: Arc<Mutex<Vec<String>>>,
    reading_log: JoinHandle<()>,
}

impl Process {
    /// `powerups` from the build that this test belongs to, with no environment but `variables`.
    pub fn command(variables: impl IntoIterator<Item = (String, String)>) -> Command {
        let this = env::current_exe().unwrap();
        let folder =
            this.ancestors().skip(1).find(|folder| folder.file_name() != Some(Path::new("deps").as_os_str()));
        let mut command = Command::new(folder.unwrap().join(format!("powerups{}", env::consts::EXE_SUFFIX)));
        command.env_clear().envs(variables).kill_on_drop(true);
        command
    }

    pub async fn start(mut command: Command, project: &str) -> Self {
        let mut child =
            command.stdout(Stdio::piped()).spawn().expect("`cargo build --workspace` makes `powerups`");
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let first = lines.next_line().await.unwrap().expect("the service says where it listens");
        let address =
            serde_json::from_str::<Value>(&first).unwrap()["address"].as_str().unwrap().parse().unwrap();
        let log = Arc::new(Mutex::new(vec![first]));
        let kept = log.clone();
        let reading_log = tokio::spawn(async move {
            while let Ok(Some(line)) = lines.next_line().await {
                kept.lock().unwrap().push(line);
            }
        });
        Self { server: Server::at(address, project), child, log, reading_log }
    }

    pub fn id(&self) -> u32 {
        self.child.id().unwrap()
    }

    /// The lines that it has logged so far.
    pub fn log(&self) -> Vec<String> {
        self.log.lock().unwrap().clone()
    }

    pub async fn kill(mut self) {
        self.child.kill().await.unwrap();
    }

    /// `name` is such as `STOP`.
    pub async fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().await.unwrap().success());
    }

    /// Sends SIGTERM, and gives how it ended and its whole log.
    pub async fn terminate(mut self) -> (ExitStatus, Vec<String>) {
        self.signal("TERM").await;
        let status = self.child.wait().await.unwrap();
        (&mut self.reading_log).await.unwrap();
        (status, self.log())
    }
}

impl Deref for Process {
    type Target = Server;

    fn deref(&self) -> &Server {
        &self.server
    }
}

/// The most memory that a process has had resident, as Linux reports it.
pub fn peak_resident_bytes(process: u32) -> usize {
    memory_figure(process, "VmHWM:")
}

/// The part of a process's resident memory that is its program's code and its libraries'.
pub fn resident_code_bytes(process: u32) -> usize {
    memory_figure(process, "RssFile:")
}

fn memory_figure(process: u32, label: &str) -> usize {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix(label)).unwrap();
    line.trim_end_matches("kB").trim().parse::<usize>().unwrap() * 1024
}
