//! Synchronous, seekable reading of a `Blob`, so that a large zip archive is never loaded into memory whole.

use std::io::{Error, ErrorKind, Read, Result, Seek, SeekFrom};

use js_sys::Uint8Array;
use web_sys::{Blob, FileReaderSync};

pub struct BlobReader {
    blob: Blob,
    offset: u64,
}

impl BlobReader {
    pub fn new(blob: Blob) -> Self {
        Self { blob, offset: 0 }
    }
}

impl Read for BlobReader {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let start = self.offset;
        let end = start + buffer.len() as u64;
        let array_buffer = self
            .blob
            .slice_with_f64_and_f64(start as f64, end as f64)
            .and_then(|slice| FileReaderSync::new()?.read_as_array_buffer(&slice))
            .map_err(|_| {
                Error::other(format!("the browser could not read bytes {start}..{end} of the file"))
            })?;
        let bytes = Uint8Array::new(&array_buffer.into());
        let length = bytes.length() as usize;
        bytes.copy_to(&mut buffer[..length]);
        self.offset += length as u64;
        Ok(length)
    }
}

impl Seek for BlobReader {
    fn seek(&mut self, position: SeekFrom) -> Result<u64> {
        let offset = match position {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::End(delta) => (self.blob.size() as u64).checked_add_signed(delta),
            SeekFrom::Current(delta) => self.offset.checked_add_signed(delta),
        };
        self.offset = offset.ok_or(ErrorKind::InvalidInput)?;
        Ok(self.offset)
    }
}
