//! Whoever may write in the progress folder may write its files.

use std::fs::File;
use std::path::Path;

/// Makes the file if it isn't there, since SQLite would make it 0644 whatever the umask.
///
/// Nothing that fails here matters by itself: whoever opens the file next meets the cause and tells it.
pub(super) fn prepare(path: &Path) {
    let is_new = File::create_new(path).is_ok();
    _ = open_to_the_folders_users(path, is_new);
}

#[cfg(unix)]
fn open_to_the_folders_users(path: &Path, is_new: bool) -> std::io::Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, lchown};
    const SQLITES_OWN: u32 = 0o644;
    let (file, folder) = (path.symlink_metadata()?, path.with_file_name(".").metadata()?);
    let (mode, writers) = (file.mode() & 0o777, folder.mode() & 0o022);
    // Any other mode on an old file is somebody's choice.
    if writers == 0 || !file.is_file() || !(is_new || mode == SQLITES_OWN) {
        return Ok(());
    }
    if file.gid() != folder.gid() {
        // Refused to one who isn't in that group, and then the mode is still worth setting.
        _ = lchown(path, None, Some(folder.gid()));
    }
    std::fs::set_permissions(path, PermissionsExt::from_mode(mode | writers | writers << 1))
}

/// Here a new file inherits its folder's rights.
#[cfg(not(unix))]
fn open_to_the_folders_users(_: &Path, _: bool) -> std::io::Result<()> {
    Ok(())
}
