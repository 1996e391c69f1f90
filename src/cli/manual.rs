//! The program described for other programs: `fewest schema`, `completions` and `man`.

use std::io::{self, Write};

use super::context::print_json;
use super::failure::Done;
use super::help;
use crate::base::text::Lang;
use crate::lessons::lesson;

pub(super) fn schema() -> Done {
    print_json(&lesson::schema())
}

pub(super) fn completions(shell: clap_complete::Shell, lang: Lang) -> Done {
    // Made in memory, since clap_complete panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut help::command(lang), "fewest", &mut script);
    print(&script)
}

/// One page, with a section for each command.
pub(super) fn man(lang: Lang) -> Done {
    let mut page = Vec::new();
    let mut root = help::command(lang).disable_help_subcommand(true);
    let commands: Vec<clap::Command> = root.get_subcommands().cloned().collect();
    root = root.mut_subcommands(|command| command.hide(true));
    clap_mangen::Man::new(root).render(&mut page)?;
    for command in commands {
        let name = format!("fewest {}", command.get_name());
        let help = command.bin_name(&name).disable_help_flag(true).term_width(72).render_help().to_string();
        let escaped: Vec<String> =
            help.lines().map(|line| format!("\\&{}", line.replace('\\', "\\e").replace('-', "\\-"))).collect();
        writeln!(page, ".SH \"{}\"\n.nf\n{}\n.fi", name.to_uppercase(), escaped.join("\n"))?;
    }
    print(&page)
}

fn print(bytes: &[u8]) -> Done {
    let mut out = io::stdout().lock();
    Ok(out.write_all(bytes).and_then(|()| out.flush())?)
}
