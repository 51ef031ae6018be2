//! The `graveyard` command.

fn main() -> std::process::ExitCode {
    gridcli::main::<graveyard::cli::Graveyard>()
}
