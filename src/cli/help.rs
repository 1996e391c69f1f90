//! Gives clap its words from the catalogue, so that help comes in the user's language too.

use std::io::Write;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory, FromArgMatches};

use super::args::Cli;
use crate::base::text::{Lang, clean, look_up, t};

/// `--lang`, read ahead of parsing, or else the locale.
pub(super) fn language_of_arguments() -> Lang {
    let words: Vec<String> = std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let apart = words.windows(2).filter(|pair| pair[0] == "--lang").map(|pair| pair[1].as_str());
    let given = apart.chain(words.iter().filter_map(|word| word.strip_prefix("--lang="))).find_map(Lang::parse);
    given.or_else(|| Lang::parse(&sys_locale::get_locale()?)).unwrap_or_default()
}

pub(super) fn command(lang: Lang) -> Command {
    describe(wordless(), lang).mut_subcommands(|command| describe(command, lang))
}

fn wordless() -> Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help).global(true).display_order(200);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version).display_order(201);
    Cli::command().disable_help_flag(true).disable_version_flag(true).arg(help).arg(version).max_term_width(100)
}

/// `help-NAME` says what a command does, and `help-NAME-examples` shows it. An argument's text is
/// `help-NAME-ARG`, or `help-arg-ARG` where it means the same everywhere.
fn describe(command: Command, lang: Lang) -> Command {
    let name = command.get_name().to_owned();
    let say = |key: String| look_up(lang, &key.replace('_', "-"));
    let [usage, arguments, options, commands, examples] =
        [t!("help-usage"), t!("help-arguments"), t!("help-options"), t!("help-commands"), t!("help-examples")]
            .map(|text| text.say(lang));
    let shown =
        say(format!("help-{name}-examples")).map(|lines| format!("{examples}:\n  {}", lines.replace('\n', "\n  ")));
    command
        .about(say(format!("help-{name}")).unwrap_or_default())
        .after_help(shown.unwrap_or_default())
        .help_template(format!("{{about}}\n\n{usage}: {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(commands)
        .mut_args(|arg| {
            let id = arg.get_id().to_string();
            let text = match (name.as_str(), id.as_str()) {
                ("new", "kind") => Some(super::new::kinds_help().say(lang)),
                _ => say(format!("help-{name}-{id}")).or_else(|| say(format!("help-arg-{id}"))),
            };
            let heading = if arg.is_positional() { &arguments } else { &options };
            arg.help(text.unwrap_or_default()).help_heading(heading.clone())
        })
}

/// The arguments, or the exit code once help or a usage error has been printed.
pub(super) fn parse(lang: Lang) -> Result<Cli, ExitCode> {
    let read = |command: Command| command.try_get_matches().and_then(|matches| Cli::from_arg_matches(&matches));
    // Reading the catalogue takes longer than many a command, and only help or an error needs it.
    read(wordless()).or_else(|_| read(command(lang))).map_err(|error| {
        if !error.use_stderr() {
            _ = error.print();
            return ExitCode::SUCCESS;
        }
        // clap speaks only English, and its own words say the most.
        let message =
            if lang == Lang::En { clean(&error.to_string()) } else { format!("{}\n", translate(&error, lang)) };
        _ = std::io::stderr().write_all(message.as_bytes());
        ExitCode::from(2)
    })
}

fn translate(error: &clap::Error, lang: Lang) -> String {
    let part = |kind: ContextKind| error.get(kind).map(ToString::to_string);
    let argument = part(ContextKind::InvalidArg).or_else(|| part(ContextKind::InvalidSubcommand)).unwrap_or_default();
    let message = match (error.kind(), part(ContextKind::InvalidValue).filter(|value| !value.is_empty())) {
        (ErrorKind::MissingRequiredArgument, _) | (ErrorKind::InvalidValue, None) => {
            t!("usage-missing", argument = argument)
        }
        (_, Some(value)) => t!("usage-bad-value", argument = argument, value = value),
        _ => t!("usage-unexpected", argument = argument),
    };
    message.then(t!("usage-see-help")).say(lang)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_argument_has_help_in_both_languages() {
        for lang in [Lang::En, Lang::Ru] {
            let root = command(lang);
            root.clone().debug_assert();
            for command in root.get_subcommands().chain([&root]) {
                let texts = [command.get_about(), command.get_after_help()]
                    .into_iter()
                    .chain(command.get_arguments().map(Arg::get_help));
                for (index, text) in texts.enumerate() {
                    assert!(
                        text.is_some_and(|text| !text.to_string().is_empty()),
                        "{lang:?}, {}: text {index}",
                        command.get_name()
                    );
                }
            }
        }
    }
}
