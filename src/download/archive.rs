//! Unpacks a provider's zip archive, without trusting its names or sizes.

use std::{
    fmt::Display,
    fs::{self, File},
    io::{self, BufReader, Read, Seek, Write},
    os::unix::fs::OpenOptionsExt,
    path::{Component, Path},
};

use zip::ZipArchive;

use super::Error;

/// Three times the AWS provider.
const MAX_BYTES: u128 = 4 << 30;
const MAX_ENTRIES: usize = 1000;

fn refuse(problem: impl Display) -> Error {
    Error::Verify(format!("its archive {problem}"))
}

fn damaged(error: impl Display) -> Error {
    refuse(format!("is damaged: {error}"))
}

/// Unpacks into the new folder `into`. The top of the archive must hold a file whose name starts with `binary`.
pub(super) fn unpack(archive: impl Read + Seek, into: &Path, binary: &str) -> Result<(), Error> {
    let mut archive = ZipArchive::new(BufReader::new(archive)).map_err(damaged)?;
    if archive.len() > MAX_ENTRIES {
        return Err(refuse(format!("has more than {MAX_ENTRIES} entries")));
    }
    if archive.has_duplicate_names() {
        return Err(refuse("has two entries of one name"));
    }
    let sizes = (0..archive.len()).map(|index| archive.by_index_data(index).map(|it| u128::from(it.size())));
    if sizes.sum::<Result<u128, _>>().map_err(damaged)? > MAX_BYTES {
        return Err(refuse(format!("unpacks to more than {} GiB", MAX_BYTES >> 30)));
    }
    let mut has_binary = false;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(damaged)?;
        let name = entry.name().map_err(damaged)?.into_owned();
        if !stays_inside(&name) || entry.is_symlink() {
            return Err(refuse(format!("has {name:?}, which is a link or leads out of its folder")));
        }
        if entry.is_dir() {
            continue;
        }
        let (path, size) = (into.join(&name), entry.size());
        let is_binary =
            name.strip_prefix("./").unwrap_or(&name).starts_with(binary) && path.parent() == Some(into);
        has_binary |= is_binary;
        let executable = is_binary || entry.unix_mode().is_some_and(|mode| mode & 0o100 != 0);
        write(entry, size, &path, if executable { 0o755 } else { 0o644 })?;
    }
    if has_binary { Ok(()) } else { Err(refuse(format!("has no {binary}"))) }
}

/// A line break in a name could forge a line of the `h1:` checksum.
fn stays_inside(name: &str) -> bool {
    let is_step_down = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    !name.is_empty()
        && !name.contains(|c: char| c == '\\' || c.is_control())
        && Path::new(name).components().all(is_step_down)
}

fn write(mut entry: impl Read, size: u64, path: &Path, mode: u32) -> Result<(), Error> {
    let unwritable = Error::store(path);
    let create = || -> io::Result<File> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        File::options().write(true).create_new(true).mode(mode).open(path)
    };
    let (mut file, mut left, mut buffer) = (create().map_err(&unwritable)?, size, vec![0; 1 << 16]);
    // Not `io::copy`, whose error does not say whether the archive or the disk is at fault.
    loop {
        let count = entry.read(&mut buffer).map_err(damaged)?;
        if count == 0 {
            return file.sync_all().map_err(unwritable);
        }
        left = left.checked_sub(count as u64).ok_or_else(|| damaged("a file is larger than it says"))?;
        file.write_all(&buffer[..count]).map_err(&unwritable)?;
    }
}

#[cfg(test)]
mod tests {
    use std::{io::Cursor, os::unix::fs::MetadataExt};

    use zip::{ZipWriter, write::SimpleFileOptions};

    use super::*;

    const BINARY: &str = "terraform-provider-a";

    fn zip(names: &[&str]) -> Vec<u8> {
        let (mut zip, options) = (ZipWriter::new(Cursor::new(Vec::new())), SimpleFileOptions::default());
        for name in names {
            match name.split_once(" -> ") {
                Some((name, target)) => zip.add_symlink(name, target, options).unwrap(),
                None => zip.start_file(name, options).map(|()| zip.write_all(&[0; 4096]).unwrap()).unwrap(),
            }
        }
        zip.finish().unwrap().into_inner()
    }

    /// Makes every header say that its file unpacks to `size` bytes.
    fn claiming(size: u32, mut zip: Vec<u8>) -> Vec<u8> {
        for (signature, offset) in [(b"PK\x03\x04", 22), (b"PK\x01\x02", 24)] {
            for at in (0..zip.len()).filter(|at| zip[*at..].starts_with(signature)).collect::<Vec<_>>() {
                zip[at + offset..][..4].copy_from_slice(&size.to_le_bytes());
            }
        }
        zip
    }

    /// The error, after checking that nothing was written beside the folder.
    fn refusal(zip: &[u8]) -> String {
        let root = tempfile::tempdir().unwrap();
        let result = unpack(Cursor::new(zip), &root.path().join("in"), BINARY);
        assert!(fs::read_dir(root.path()).unwrap().all(|entry| entry.unwrap().file_name() == "in"));
        result.unwrap_err().to_string()
    }

    #[test]
    fn the_binary_becomes_executable_and_nothing_else_does() {
        let root = tempfile::tempdir().unwrap();
        unpack(Cursor::new(zip(&["./terraform-provider-a_v1", "doc/LICENSE"])), root.path(), BINARY).unwrap();
        let mode = |name| fs::metadata(root.path().join(name)).unwrap().mode() & 0o7122;
        assert_eq!([mode("terraform-provider-a_v1"), mode("doc/LICENSE")], [0o100, 0]);
    }

    #[test]
    fn nothing_leads_out_of_the_folder() {
        let elsewhere = tempfile::tempdir().unwrap();
        let absolute = elsewhere.path().join("out").to_string_lossy().into_owned();
        for name in ["../out", "a/../../out", &absolute, "..\\out", "a\nb", "link -> .."] {
            assert!(refusal(&zip(&[BINARY, name])).contains("leads out of its folder"), "{name}");
        }
        assert!(!Path::new(&absolute).exists());
    }

    #[test]
    fn sizes_are_bounded_whatever_the_headers_say() {
        assert!(refusal(&claiming(u32::MAX - 1, zip(&[BINARY, "b"]))).contains("more than 4 GiB"));
        assert!(refusal(&claiming(10, zip(&[BINARY]))).contains("is damaged"));
        let names: Vec<_> = (0..=MAX_ENTRIES).map(|n| format!("{n} -> x")).collect();
        let names: Vec<_> = names.iter().map(String::as_str).collect();
        assert!(refusal(&zip(&names)).contains("more than 1000 entries"));
    }

    #[test]
    fn half_an_archive_or_one_of_something_else_is_refused() {
        let whole = zip(&[BINARY]);
        assert!(refusal(&whole[..whole.len() / 2]).contains("is damaged"));
        assert!(
            refusal(&zip(&["bin/terraform-provider-a", "other"])).contains("has no terraform-provider-a")
        );
    }
}
