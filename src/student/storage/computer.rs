//! Which files of a progress folder are this computer's to write.
//!
//! SQLite trusts file locks, and those of network folders can be faulty. So each computer writes a database of its own,
//! and only reads the others.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::base::order::Order;
use crate::puzzles::any_puzzle::digest;

const STEM: &str = "progress";
const ENDING: &str = ".sqlite3";
/// Names the computer that writes `progress.sqlite3`, which is the first to have saved in the folder.
const OWNER: &str = "progress.owner";

pub(super) struct Computer {
    id: String,
}

impl Computer {
    /// Computers that were set up from one disk share a machine id, and those that nobody named share a name.
    pub fn this() -> Self {
        let variables = ["HOSTNAME", "COMPUTERNAME"].map(|name| std::env::var(name).unwrap_or_default());
        let machine_id = fs::read_to_string("/etc/machine-id").unwrap_or_default();
        let name = variables.into_iter().find(|name| !name.is_empty()).unwrap_or_else(node_name);
        Self::named(&format!("{name}\n{machine_id}"))
    }

    pub fn named(name: &str) -> Self {
        Self { id: digest(name) }
    }

    /// Takes `progress.sqlite3` for this computer, unless another has.
    pub fn claim(&self, folder: &Path) {
        // If this fails, the computer has a file of its own name, which is as good.
        _ = fs::File::create_new(folder.join(OWNER)).and_then(|mut file| file.write_all(self.id.as_bytes()));
    }

    /// Its database, which may not be there yet.
    pub fn database(&self, folder: &Path) -> PathBuf {
        let is_first = match fs::read_to_string(folder.join(OWNER)) {
            Ok(owner) => owner.trim() == self.id,
            Err(_) => !folder.join(OWNER).exists(),
        };
        folder.join(if is_first { format!("{STEM}{ENDING}") } else { format!("{STEM}-{}{ENDING}", self.id) })
    }

    pub fn others_databases(&self, folder: &Path) -> Vec<PathBuf> {
        let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let own = self.database(folder);
        let mut others: Vec<PathBuf> = files.filter(|path| is_database(path) && *path != own).collect();
        others.order();
        others
    }
}

/// By its name. One that was set aside as damaged is none.
pub(super) fn is_database(path: &Path) -> bool {
    let name = path.file_name().and_then(|name| name.to_str()).unwrap_or_default();
    let id = name.strip_prefix(STEM).and_then(|rest| rest.strip_suffix(ENDING));
    let is_id = |id: &str| id.len() == digest("").len() && id.chars().all(|digit| digit.is_ascii_hexdigit());
    id.is_some_and(|id| id.is_empty() || id.strip_prefix('-').is_some_and(is_id))
}

#[cfg(unix)]
fn node_name() -> String {
    rustix::system::uname().nodename().to_string_lossy().into_owned()
}

#[cfg(not(unix))]
fn node_name() -> String {
    String::new()
}
