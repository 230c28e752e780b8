//! Tests whose expected output depends on what the models predict, so new weights may change it.

mod assess;
mod check;
mod compare;
mod correct;
mod ensemble;
mod eval;
mod verify;
