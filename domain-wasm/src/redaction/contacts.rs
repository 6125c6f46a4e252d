//! Finds e-mail addresses, handles and links to personal profiles.

use super::{
    Found,
    tokens::{Tokens, before},
    words::{COMMON, PARTICLES, UNITS},
};

const EMAIL: &str = "[correo]";
const ACCOUNT: &str = "[usuario]";

const MAIL_HOSTS: &str = "gmail hotmail outlook yahoo icloud adinet vera protonmail";
const EFFORT: &str = "rpe rir rm bw pc max fallo tempo";
const NETWORKS: &str = "instagram insta ig facebook face fb tiktok twitter telegram discord \
    snapchat strava usuario";
const PROFILE_HOSTS: &str = "instagram . com|facebook . com|fb . com|fb . me|tiktok . com|\
    twitter . com|x . com|t . me|wa . me|linkedin . com|strava . com|threads . net";
/// No account or address has more words, numbers and signs than this.
const LONGEST: usize = 64;

/// `ana@example.com`, `ana arroba example punto com` and `@ana`, but not `3x8 @8` or `amig@s`.
pub(super) fn at_sign(tokens: &Tokens, at: usize) -> Option<Found> {
    let is_bracketed = tokens.is(before(at), "( [") && tokens.is(at + 1, ") ]");
    let (sign, host) = match tokens.text(at) {
        "@" | "arroba" | "at" if is_bracketed => (at - 1, at + 2),
        "@" | "arroba" => (at, at + 1),
        _ => return None,
    };
    let name_end = run_end(tokens, host, ". _ -")?;
    if is_effort(tokens, host, name_end) {
        return None;
    }

    let end = spelled_domain_end(tokens, name_end);
    let is_domain = tokens.is(host, MAIL_HOSTS)
        || (host..end).any(|dot| tokens.is(dot, ". punto") && tokens.is_word(dot + 1));
    let is_handle = tokens.text(at) == "@" && (tokens.is_attached(host) && !is_bracketed);
    let has_mailbox = if is_handle && !tokens.is_attached(at) {
        tokens.is(host, MAIL_HOSTS) || (is_domain && tokens.is(end - 1, "com org net"))
    } else {
        is_domain || (is_handle && tokens.text(host) != "s")
    };
    match mailbox_start(tokens, sign) {
        Some(start) if has_mailbox => Some((start..end, EMAIL)),
        _ if is_handle && (name_end > host + 1 || tokens.text(host) != "s") => {
            Some((at..name_end, ACCOUNT))
        }
        _ => None,
    }
}

/// `instagram.com/ana`, with its scheme and its whole path.
pub(super) fn profile_link(tokens: &Tokens, at: usize) -> Option<Found> {
    let host = tokens.after(at, "https : / /|http : / /").unwrap_or(at);
    let host = tokens.after(host, "www .|m .|vm .").unwrap_or(host);
    let slash = tokens.after(host, PROFILE_HOSTS)?;
    if tokens.text(slash) != "/" {
        return None;
    }
    let end = run_end(tokens, host, ". _ - / @ ? = & % +")?;
    Some((at..end, "[enlace]"))
}

/// `mi instagram es ana_barras` and `ig: anabarras`.
pub(super) fn named_account(tokens: &Tokens, at: usize) -> Option<Found> {
    if !tokens.is(at, NETWORKS) {
        return None;
    }
    let start = tokens.skip(at + 1, "es : soy como");
    let end = run_end(tokens, start, ". _")?;
    let is_announced = start > at + 1 && (tokens.is(before(at), "mi") || tokens.is(at + 1, ":"));
    let is_plain_word = [COMMON, PARTICLES, "privado publico https http www"]
        .iter()
        .any(|words| tokens.is(start, words));
    let has_underscore = (start..end).any(|at| tokens.is(at, "_"));
    (has_underscore || (is_announced && !is_plain_word)).then_some((start..end, ACCOUNT))
}

/// The load or effort after an at sign: `80%`, `8.5`, `20kg`, `RPE8`.
fn is_effort(tokens: &Tokens, start: usize, end: usize) -> bool {
    let ends_sentence = |at| tokens.is(at, ".") && tokens.is_capitalised(at + 1);
    (start..end).take_while(|&at| !ends_sentence(at)).all(|at| {
        let is_unit = at > start && tokens.is(at, UNITS);
        tokens.is_number(at) || tokens.is(at, ". -") || tokens.is(at, EFFORT) || is_unit
    })
}

/// The end of the unspaced letters, digits and `signs` at `start`, less closing punctuation.
fn run_end(tokens: &Tokens, start: usize, signs: &str) -> Option<usize> {
    let is_solid = |at| tokens.is_alphanumeric(at) || tokens.is(at, "_");
    (start..start + LONGEST)
        .take_while(|&at| at == start || tokens.is_attached(at))
        .take_while(|&at| is_solid(at) || (at > start && tokens.is(at, signs)))
        .filter(|&at| is_solid(at))
        .last()
        .map(|last| last + 1)
}

/// Goes on through `punto com punto uy` and `. com`.
fn spelled_domain_end(tokens: &Tokens, mut end: usize) -> usize {
    for _ in 0..3 {
        if tokens.is(end, ". punto") && tokens.is(end + 1, "com org net edu gub uy ar br") {
            end += 2;
        }
    }
    end
}

fn mailbox_start(tokens: &Tokens, sign: usize) -> Option<usize> {
    let is_solid = |at| tokens.is_alphanumeric(at) || tokens.is(at, "_");
    (sign.saturating_sub(LONGEST)..sign)
        .rev()
        .take_while(|&at| at + 1 == sign || tokens.is_attached(at + 1))
        .take_while(|&at| is_solid(at) || tokens.is(at, ". + - % '"))
        .filter(|&at| is_solid(at))
        .last()
}
