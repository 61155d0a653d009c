//! A row's name as the name of a constant.

use unicode_normalization::UnicodeNormalization;

/// Capitals, with `_` between words and before a leading digit. Primes and signs are spelled out,
/// since they are what tells `U+` from `U-`. `None` if nothing is left.
pub fn constant(name: &str) -> Option<String> {
    let name = if name.is_ascii() {
        name.to_uppercase()
    } else {
        name.replace('´', "'").nfkc().collect::<String>().to_uppercase()
    };
    let mut spelled = String::with_capacity(name.len());
    let mut chars = name.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\'' | '’' | '‘' | '′' | 'ʼ' | '`' => spelled.push_str(" PRIME "),
            '+' => spelled.push_str(" PLUS "),
            '-' | '−'
                if spelled.ends_with(char::is_alphanumeric)
                    && chars.peek().is_none_or(|next| *next == ' ') =>
            {
                spelled.push_str(" MINUS ");
            }
            _ => spelled.push(if c != '_' && unicode_ident::is_xid_continue(c) { c } else { ' ' }),
        }
    }
    let words = spelled.split_whitespace().collect::<Vec<_>>().join("_");
    let first = words.chars().next()?;
    Some(if unicode_ident::is_xid_start(first) { words } else { format!("_{words}") })
}
