//! What compilers made, kept between commands by the content of what they were given.
//!
//! An entry is one file, so that it appears and goes whole. That of a build is a line of JSON with each product's name
//! and length, then their bytes. A cache that cannot be read or written is a cache miss.

use std::{
    collections::BTreeMap,
    env,
    ffi::OsString,
    fmt::Debug,
    fs::{self, File},
    io::{self, BufRead, Write},
    path::{self, Path, PathBuf},
    sync::{Arc, Mutex, atomic::AtomicBool},
    time::SystemTime,
};

use etcetera::BaseStrategy;
use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;

use super::{Build, BuildFolder, Caching, Stop, Tool, installation::SEARCH_PATHS};
use crate::{Error, MEGABYTE, locked, os, program::within};

/// Past this, the entries that were used longest ago are removed. Three precompiled headers take 320 MB.
const CAPACITY: u64 = 512 * MEGABYTE;
const LARGEST_ENTRY: u64 = 32 * MEGABYTE;
const EXTENSION: &str = "simpan-build";

/// Where the products of one build are kept.
pub(super) struct Entry(PathBuf);

impl Entry {
    /// `None` for a build that is not to be kept.
    pub(super) fn of(build: &Build) -> Option<Self> {
        let cache = location().filter(|_| build.caching != Caching::Never)?;
        let (tools, recipe) = build.language.executor().recipe()?;
        let tools: Vec<_> = tools.into_iter().flat_map(Tool::find).collect();
        Some(Self(cache.join(name(&tools, &(recipe, contents(build))))))
    }

    /// A new build folder with the products in it, if they are kept.
    pub(super) fn restore(
        &self,
        build: &Build,
        interrupt: &'static AtomicBool,
    ) -> Result<Option<BuildFolder>, Error> {
        let folder = BuildFolder::new(build, interrupt)?;
        Ok(restore(&self.0, &folder.path("")).ok().map(|()| folder))
    }

    pub(super) fn store(&self, folder: &BuildFolder) {
        let _ = store(folder, folder.products(), &self.0);
    }
}

/// Puts a file that many builds need into the folder: from the cache, or else by `make`, whose log is returned.
pub(crate) fn part(
    tool: &[OsString],
    recipe: &impl Debug,
    (folder, file): (&BuildFolder, String),
    make: impl FnOnce() -> Result<String, Stop>,
) -> Result<String, Stop> {
    let Some(cache) = location() else { return make() };
    let entry = cache.join(name(&[tool.to_vec()], recipe));
    restore(&entry, &folder.path(""))
        .map(|()| String::new())
        .or_else(|_| make().inspect(|_| drop(store(folder, vec![file], &entry))))
}

/// A file that is used where it lies, since it is too large to copy. The first to ask has `make` write
/// it. `None` if it cannot be kept, or the tool cannot make it.
pub(crate) fn shared_file(
    tool: &[OsString],
    recipe: &impl Debug,
    make: impl FnOnce(&mut File) -> Result<(), Stop>,
) -> Result<Option<PathBuf>, Stop> {
    static TURNS: Mutex<BTreeMap<PathBuf, Arc<Mutex<()>>>> = Mutex::new(BTreeMap::new());
    let Some(cache) = location() else { return Ok(None) };
    let entry = cache.join(name(&[tool.to_vec()], recipe));
    let turn = Arc::clone(locked(&TURNS).entry(entry.clone()).or_default());
    let _turn = locked(&turn);
    if !entry.exists() {
        let Ok(mut draft) = draft(&cache) else { return Ok(None) };
        match make(draft.as_file_mut()) {
            Err(Stop::Failed(Error::Unable(_))) => return Ok(None),
            Err(Stop::Failed(error)) => return Err(error.into()),
            // The empty file says that the tool cannot make it.
            Ok(()) | Err(Stop::Rejected(_) | Stop::Refused(_)) => {}
        }
        let _ = draft.persist(&entry).map(|_| trim(&cache, CAPACITY));
    }
    mark_as_used(&entry);
    Ok(Some(entry).filter(|it| it.metadata().is_ok_and(|it| it.len() > 0)))
}

/// `None` if nothing is to be kept.
pub(crate) fn location() -> Option<PathBuf> {
    // Nothing tells when a header in one of those folders changes.
    let has_headers =
        SEARCH_PATHS.iter().any(|it| !it.contains("LIBRARY") && env::var_os(it).is_some());
    let folder = match env::var_os("SIMPAN_CACHE") {
        Some(folder) => folder.into(),
        None => etcetera::choose_base_strategy().ok()?.cache_dir().join("simpan"),
    };
    path::absolute::<PathBuf>(folder).ok().filter(|_| !has_headers)
}

/// The name of the entry for what these tools make of something.
fn name(tools: &[Vec<OsString>], given: &impl Debug) -> String {
    // A compiler is known by its file, which an upgrade replaces.
    let stamp = |tool: &Vec<OsString>| {
        fs::metadata(&tool[0]).ok().map(|metadata| (metadata.len(), metadata.modified().ok()))
    };
    let stamps: Vec<_> = tools.iter().map(stamp).collect();
    let hash = Sha256::digest(format!("{:?}", (tools, stamps, given)));
    format!("{}.{EXTENSION}", String::from_iter(hash.iter().map(|byte| format!("{byte:02x}"))))
}

/// All of a build but where its files are, which makes no difference.
fn contents(build: &Build) -> impl Debug {
    let sources = build.sources.iter();
    let sources =
        sources.map(|it| (&it.name, it.included, it.source.text(), &it.source.allowed_files));
    let rest =
        Build { sources: Vec::new(), header_folders: Vec::new(), abandoned: None, ..build.clone() };
    (Vec::from_iter(sources), rest)
}

/// It has the entries' extension, so that one left by a crash is removed in its turn.
fn draft(cache: &Path) -> io::Result<NamedTempFile> {
    fs::create_dir_all(cache)?;
    tempfile::Builder::new().suffix(&format!(".{EXTENSION}")).tempfile_in(cache)
}

/// A cache that may only be read still serves.
fn mark_as_used(entry: &Path) {
    let _ =
        File::options().append(true).open(entry).and_then(|it| it.set_modified(SystemTime::now()));
}

fn restore(entry: &Path, products: &Path) -> io::Result<()> {
    let (bytes, mut header) = (fs::read(entry)?, String::new());
    let mut rest = &bytes[..];
    rest.read_line(&mut header)?;
    let files: Vec<(String, usize)> = serde_json::from_str(&header)?;
    for (name, length) in files {
        let contents = rest.split_off(..length).ok_or(io::ErrorKind::UnexpectedEof)?;
        let path = name.split('/').try_fold(products.to_owned(), |it, part| within(&it, part))?;
        fs::create_dir_all(path.parent().unwrap_or(products))?;
        os::write_program(&path, contents)?;
    }
    mark_as_used(entry);
    Ok(())
}

fn store(folder: &BuildFolder, names: Vec<String>, entry: &Path) -> io::Result<()> {
    let cache = entry.parent().unwrap_or(entry);
    let measured = |name: String| Ok((name.clone(), folder.path(&name).metadata()?.len()));
    let files = names.into_iter().map(measured).collect::<io::Result<Vec<_>>>()?;
    if files.iter().map(|(_, length)| length).sum::<u64>() > LARGEST_ENTRY {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let mut draft = draft(cache)?;
    writeln!(draft, "{}", serde_json::to_string(&files)?)?;
    for (name, _) in &files {
        io::copy(&mut File::open(folder.path(name))?, &mut draft)?;
    }
    draft.persist(entry)?;
    trim(cache, CAPACITY)
}

/// Removes only entries, whatever else the folder holds.
fn trim(cache: &Path, capacity: u64) -> io::Result<()> {
    let paths = fs::read_dir(cache)?.flatten().map(|entry| entry.path());
    let entries = paths.filter(|path| path.extension().is_some_and(|it| it == EXTENSION));
    let measured = |path: PathBuf| {
        let metadata = path.metadata().ok()?;
        Some((metadata.modified().ok()?, metadata.len(), path))
    };
    let mut entries: Vec<_> = entries.filter_map(measured).collect();
    entries.sort();
    let mut total: u64 = entries.iter().map(|(_, length, _)| length).sum();
    for (_, length, path) in entries {
        if total > capacity {
            fs::remove_file(path)?;
            total -= length;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_oldest_entries_go_first_and_other_files_stay() {
        let cache = tempfile::tempdir().unwrap();
        let names = ["mine.txt", "b.simpan-build", "a.simpan-build", "c.simpan-build"];
        for (age, name) in (0..).zip(names) {
            let mut file = File::create(cache.path().join(name)).unwrap();
            file.write_all(&[0; 100]).unwrap();
            file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(1000 * age)).unwrap();
        }
        trim(cache.path(), 250).unwrap();
        assert_eq!(names.map(|name| cache.path().join(name).exists()), [true, false, true, true]);
    }
}
