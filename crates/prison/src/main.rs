//! The `prison` command.

fn main() -> std::process::ExitCode {
    gridcli::main::<prison::cli::Prison>()
}
