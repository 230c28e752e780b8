//! A stub of the `inventory` crate, whose registries are always empty.
//!
//! tract registers its optimizers, importers and kernels through `inventory` at program startup, so the linker cannot
//! remove them. Margin uses none of them, and they would make up half of the engine.
//!
//! The patch applies to the whole workspace, so any other dependent would compile and find its registry empty.
//! `tests/dependents.rs` fails if there is one.

use std::convert::Infallible;
use std::iter::{Empty, empty};
use std::marker::PhantomData;
use std::ops::Deref;

/// Ignores the declaration of a registry.
#[macro_export]
macro_rules! collect {
    ($($registry:tt)*) => {};
}

/// Discards a registry entry.
#[macro_export]
macro_rules! submit {
    ($($entry:tt)*) => {};
}

pub use Registry::iter;

/// An empty registry. `iter::<T>` is both iterable and callable, because tract uses it in both ways.
#[allow(non_camel_case_types)]
pub enum Registry<T> {
    iter,
    /// Uninhabited; it only uses the type parameter.
    Never(Infallible, PhantomData<T>),
}

impl<T: 'static> IntoIterator for Registry<T> {
    type Item = &'static T;
    type IntoIter = Empty<&'static T>;

    fn into_iter(self) -> Self::IntoIter {
        empty()
    }
}

impl<T: 'static> Deref for Registry<T> {
    type Target = fn() -> Empty<&'static T>;

    fn deref(&self) -> &Self::Target {
        &(empty as Self::Target)
    }
}
