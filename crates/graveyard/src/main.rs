//! The `graveyard` command.

fn main() -> std::process::ExitCode {
    graveyard::cli::app().main()
}
