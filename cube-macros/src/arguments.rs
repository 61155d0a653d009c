//! The syntax that all the macros share: `[size,] [key =] "text" [, key [= value]]…`.

use cube_core::{Bracketed, Lowercase, Notation, Size, Slices};
use proc_macro2::{Span, TokenStream, TokenTree};
use quote::ToTokens;
use std::fmt::Display;
use syn::{
    Error, Ident, Lit, LitInt, LitStr, Result, Token,
    parse::{Parse, ParseStream},
};

pub struct Arguments {
    /// The facade's `$crate`.
    pub facade: TokenTree,
    pub size: Option<Size>,
    /// A key before the text, as in `net = "…"`.
    pub text_key: Option<Ident>,
    pub text: LitStr,
    pub options: Vec<Setting>,
}

/// `key` or `key = value`.
pub struct Setting {
    pub key: Ident,
    pub name: String,
    pub value: Option<TokenStream>,
}

const NOT_TEXT: &str = "expected a string literal: a macro cannot see the value of a constant or of another macro\n\
    help: write the text here, in quotes\n\
    help: to build an alg from others, define each with `alg!`, and write `alg!(\"{A} {B}\")`\n\
    help: to read any `&str` when the program runs, use `str::parse`";

impl Parse for Arguments {
    fn parse(input: ParseStream) -> Result<Self> {
        let facade = input.parse()?;
        // Reading a literal is a fifth of a plain macro's work, and so is peeking at one.
        let mut literal = input.parse::<Lit>();
        let mut size = None;
        if let Ok(Lit::Int(given)) = &literal {
            size = Some(given.to_string().parse().map_err(|e| Error::new(given.span(), e))?);
            input.parse::<Token![,]>()?;
            literal = input.parse();
        }
        let mut text_key = None;
        if literal.is_err() && input.peek(Ident) && input.peek2(Token![=]) {
            text_key = Some(input.parse()?);
            input.parse::<Token![=]>()?;
            literal = input.parse();
        }
        let text = match literal {
            Ok(Lit::Str(text)) => text,
            Ok(other) => return Err(Error::new(other.span(), NOT_TEXT)),
            Err(_) => return Err(input.error(NOT_TEXT)),
        };
        let mut options = Vec::new();
        while !input.is_empty() {
            input.parse::<Token![,]>()?;
            if !input.is_empty() {
                options.push(input.parse()?);
            }
        }
        Ok(Arguments { facade, size, text_key, text, options })
    }
}

impl Parse for Setting {
    fn parse(input: ParseStream) -> Result<Self> {
        if let Ok(size) = input.fork().parse::<LitInt>() {
            return Err(
                input.error(format_args!("the size comes before the text: `{size}, \"…\"`"))
            );
        }
        let key: Ident = input.parse()?;
        let mut value = None;
        if input.parse::<Option<Token![=]>>()?.is_some() {
            let mut tokens = TokenStream::new();
            while !input.is_empty() && !input.peek(Token![,]) {
                tokens.extend([input.parse::<TokenTree>()?]);
            }
            value = Some(tokens).filter(|tokens| !tokens.is_empty());
        }
        Ok(Setting { name: key.to_string(), key, value })
    }
}

impl Arguments {
    /// The size given, or the 3x3. Fails if the text has a key, which only states take.
    pub fn alg_size(&self) -> Result<Size> {
        match &self.text_key {
            Some(key) => Err(Error::new(key.span(), "the text comes first, and options after it")),
            None => Ok(self.size.unwrap_or(Size::of::<3>())),
        }
    }

    /// Takes out the option with this name, which may be given once.
    pub fn take(&mut self, name: &str) -> Result<Option<Setting>> {
        let mut found = self.options.extract_if(.., |option| option.name == name);
        match (found.next(), found.next()) {
            (_, Some(again)) => Err(again.error(format_args!("`{name}` is given twice"))),
            (first, None) => Ok(first),
        }
    }

    /// Takes out the options that say how to read notation, and gives the parser that they ask for.
    pub fn take_notation(&mut self) -> Result<Notation<'static>> {
        let mut notation = Notation::new();
        if let Some(option) = self.take("lowercase")? {
            let meanings = [("wide", Lowercase::Wide), ("slice", Lowercase::Slice)];
            notation = notation.lowercase(option.one_of(&meanings)?);
        }
        if let Some(option) = self.take("slices")? {
            let meanings = [("middle", Slices::Middle), ("inner", Slices::Inner)];
            notation = notation.slices(option.one_of(&meanings)?);
        }
        if let Some(option) = self.take("bracketed")? {
            let meanings = [("rotation", Bracketed::Rotation), ("move", Bracketed::Move)];
            notation = notation.bracketed(option.one_of(&meanings)?);
        }
        if let Some(option) = self.take("niss")? {
            option.no_value()?;
            notation = notation.niss();
        }
        Ok(notation)
    }

    /// Fails if any option is left.
    pub fn no_more_options(&self, usage: &str) -> Result<()> {
        match self.options.first() {
            Some(option) => {
                Err(option.error(format_args!("unknown option `{}`\nhelp: {usage}", option.name)))
            }
            None => Ok(()),
        }
    }
}

impl Setting {
    pub fn span(&self) -> Span {
        self.key.span()
    }

    /// The span of its last token.
    pub fn end(&self) -> Span {
        let last = self.value.clone().into_iter().flatten().last();
        last.map_or(self.span(), |token| token.span())
    }

    pub fn error(&self, message: impl Display) -> Error {
        Error::new(self.span(), message)
    }

    pub fn no_value(&self) -> Result<()> {
        match &self.value {
            Some(value) => {
                Err(Error::new_spanned(value, format_args!("`{}` takes no value", self.name)))
            }
            None => Ok(()),
        }
    }

    pub fn value(&self, example: &str) -> Result<&TokenStream> {
        let name = &self.name;
        self.value
            .as_ref()
            .ok_or_else(|| self.error(format_args!("`{name}` needs a value: `{name} = {example}`")))
    }

    /// The value, if it is a single token of this kind.
    pub fn token<T: Parse>(&self) -> Option<T> {
        syn::parse2(self.value.clone()?).ok()
    }

    /// The value as text, with or without quotes.
    pub fn word(&self, example: &str) -> Result<String> {
        let value = self.value(example)?;
        Ok(self.token::<LitStr>().map_or_else(|| value.to_string(), |text| text.value()))
    }

    /// The value as text, unless it is an expression of the user's. Constants are in capitals, so a
    /// lowercase word is one of our names, and so is `oriented(corners)`.
    pub fn name_or_text(&self, example: &str) -> Result<Option<String>> {
        let text = self.word(example)?;
        let is_name = self.token::<Ident>().is_some() && !text.contains(char::is_uppercase);
        let head = text.split('(').next().unwrap_or_default().trim();
        let is_goal = matches!(head, "oriented" | "permuted" | "grouped");
        Ok((is_name || is_goal || self.token::<LitStr>().is_some()).then_some(text))
    }

    /// An error on the value.
    pub fn bad_value(&self, message: impl Display) -> Error {
        Error::new_spanned(self.value.to_token_stream(), message)
    }

    pub fn one_of<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T> {
        let word = self.word(choices[0].0)?;
        if let Some(&(_, choice)) = choices.iter().find(|(name, _)| *name == word) {
            return Ok(choice);
        }
        let names: Vec<_> = choices.iter().map(|(name, _)| format!("`{name}`")).collect();
        Err(self.bad_value(format_args!("`{}` is one of {}", self.name, names.join(", "))))
    }
}
