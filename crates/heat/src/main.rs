//! The `heat` command.

fn main() -> std::process::ExitCode {
    gridcli::main::<heat::cli::Heat>()
}
