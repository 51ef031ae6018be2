//! Times each solver beside its rivals, and prints the ratios as Markdown tables.
//!
//! `just bench heat` runs one problem alone.

mod graveyard;
mod heat;
mod prison;
mod table;
mod tuned;

fn main() {
    let problems: [(&str, fn()); 3] =
        [("graveyard", graveyard::run), ("heat", heat::run), ("prison", prison::run)];
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, run) in problems {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run();
        }
    }
}
