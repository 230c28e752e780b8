//! ZIP archives. A class's essays are read from them, and documents and course packages are written as them.

mod reader;
mod writer;

pub use reader::ArchiveReader;
pub use writer::ArchiveWriter;
