# List the recipes
default:
    @just --list --unsorted

# Run the quick tests, which need only Rust
test *options:
    cargo test --workspace --locked --features serde {{ options }}

# Run the slow tests too, which need Chromium, g++, Clang with libc++, a JDK, Kotlin, Node.js, PyPy and Python
test-all: (test "--features test-paths -- --include-ignored")

# Clippy links nothing, so naming any libFuzzer saves compiling the real one.
# Check formatting, lints, documentation and the libraries without the command line
lint:
    cargo fmt --all --check
    cargo clippy --workspace --all-targets --all-features --locked -- -D warnings
    cargo clippy --locked --no-default-features -p graveyard -p heat -p prison -- -D warnings
    cargo fmt --manifest-path crates/fuzz/Cargo.toml --check
    CUSTOM_LIBFUZZER_PATH=./Cargo.toml \
        cargo clippy --manifest-path crates/fuzz/Cargo.toml --target-dir target --locked -- -D warnings
    RUSTDOCFLAGS="-D warnings" cargo doc --workspace --no-deps --locked

# Type-check for other systems, each of which needs `rustup target add`
platforms *targets="x86_64-pc-windows-msvc aarch64-apple-darwin wasm32-unknown-unknown":
    for target in {{ targets }}; do \
        case $target in \
            wasm*) cargo check --locked --no-default-features -p graveyard -p heat -p prison --target $target ;; \
            *) cargo clippy --workspace --all-targets --all-features --locked --target $target -- -D warnings ;; \
        esac || exit; \
    done

# Run the fixtures, then accept or reject each changed snapshot (needs cargo-insta)
review:
    cargo insta test --workspace --test fixtures --review

# Time each solver, or those named, beside its rivals
bench *problems:
    cargo bench --locked -p testkit --features bench --bench compare -- {{ problems }}

# With no sanitizer stable Rust will do, and the libraries have no unsafe code to need one.
# Fuzz each target for so many seconds, from the fixtures (needs cargo-fuzz)
fuzz seconds="600" *targets="solve_graveyard solve_heat solve_prison readers paths proofs":
    for target in {{ targets }}; do \
        mkdir -p crates/fuzz/corpus/$target; \
        for input in testdata/*/*.in testdata/*/*/*.in; do cp $input crates/fuzz/corpus/$target/$(echo $input | tr / -); done; \
        cargo fuzz run --fuzz-dir crates/fuzz --sanitizer none $target -- \
            -dict=crates/fuzz/words.dict -max_len=4096 -timeout=20 -max_total_time={{ seconds }} || exit; \
    done

# Check each problem's packages with BAPCtools and problemtools; `--tex` builds the statements too
hosting *options:
    .ci/hosting {{ options }}

# Draw the pictures in docs/ and in the statements (needs rsvg-convert)
pictures:
    for problem in graveyard heat prison; do \
        cargo run --quiet -p $problem -- explain -o docs/$problem.svg < testdata/$problem/explain/route.in || exit; \
        cargo run --quiet -p $problem -- explain --format svg --title "Sample 1" crates/$problem/contest/sample-1.in \
            | rsvg-convert --width 900 --output crates/$problem/contest/picture.png || exit; \
    done
