//! Builds the pages with Vite, for `server/lib.rs` to embed. It writes only to `OUT_DIR`.

use std::{
    env,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    process::Command,
};

const SOURCES: [&str; 6] = ["pages", "scripts", "src", "package.json", "package-lock.json", "tsconfig.json"];
const SKIP: &str = "POWERUPS_SKIP_PAGES";
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let built = out.join("pages");
    let sets: &[&str] = if is_set("CARGO_FEATURE_DEMOS") { &["service", "demos"] } else { &["service"] };
    remove(&built)?;

    println!("cargo::rerun-if-env-changed={SKIP}");
    if is_set("CARGO_FEATURE_NO_PAGES") {
        println!("cargo::rustc-env=PAGES_REMEDY=Build again without the feature no-pages.");
    } else if is_set(SKIP) {
        println!("cargo::rustc-env=PAGES_REMEDY=Unset {SKIP} and build again.");
    } else if has_npm() {
        println!("cargo::rustc-env=PAGES_REMEDY=");
        build(&out, &built, sets)?;
    } else {
        let remedy = "Install Node.js 20.19 or newer, with npm, and build again.";
        assert!(!is_set("CI"), "The pages need npm, which was not found. {remedy}");
        println!("cargo::warning=The pages are left out, because npm was not found. {remedy}");
        println!("cargo::rustc-env=PAGES_REMEDY={remedy}");
        // A file that never exists makes Cargo ask again at each build, until npm is there.
        println!("cargo::rerun-if-changed={}", out.join("waiting-for-npm").display());
    }

    // A build without pages embeds empty folders.
    sets.iter().try_for_each(|set| fs::create_dir_all(built.join(set)))
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty() && value != "0" && value != "false")
}

fn has_npm() -> bool {
    Command::new(NPM).arg("--version").output().is_ok_and(|output| output.status.success())
}

fn build(out: &Path, built: &Path, sets: &[&str]) -> io::Result<()> {
    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
    }
    // Whoever has run `npm ci` here is spared a second copy of the dependencies.
    let package =
        if Path::new("node_modules/vite").exists() { ".".into() } else { install(&out.join("package"))? };
    run(Command::new("node")
        .current_dir(package)
        .args(["scripts/build-pages.js", "--out"])
        .arg(built)
        .args(sets))
}

/// Copies the sources to `package`, and installs their dependencies there unless the lock file is unchanged.
fn install(package: &Path) -> io::Result<PathBuf> {
    for source in SOURCES {
        remove(&package.join(source))?;
        for file in files_in(Path::new(source))? {
            let copy = package.join(&file);
            fs::create_dir_all(copy.parent().unwrap_or(package))?;
            // `fs::copy` would keep the permissions of read-only sources.
            io::copy(&mut File::open(file)?, &mut File::create(copy)?)?;
        }
    }
    let lock = fs::read("package-lock.json")?;
    let installed = package.join("node_modules/.installed-lock.json");
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        let flags = ["--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
        run(Command::new(NPM).current_dir(package).arg("ci").args(flags))?;
        fs::write(installed, lock)?;
    }
    Ok(package.to_owned())
}

fn run(command: &mut Command) -> io::Result<()> {
    // Cargo takes a build script's standard output as instructions.
    let status = command.stdout(io::stderr()).status()?;
    assert!(status.success(), "{command:?} failed. Setting {SKIP}=1 builds without the pages.");
    Ok(())
}

fn files_in(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(path.exists().then(|| path.to_owned()).into_iter().collect());
    }
    let mut files = Vec::new();
    for entry in fs::read_dir(path)? {
        files.extend(files_in(&entry?.path())?);
    }
    files.sort();
    Ok(files)
}

fn remove(folder: &Path) -> io::Result<()> {
    if folder.is_dir() { fs::remove_dir_all(folder) } else { Ok(()) }
}
