//! Extracts the visible text of Word and OpenDocument files, with every tracked change accepted. Both formats are ZIP
//! archives of XML parts.

pub mod docx;
pub mod odt;
mod parts;
mod styles;
mod xml;
