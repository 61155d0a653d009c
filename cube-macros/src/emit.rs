//! The block that a macro expands to: some const items, then the last of them.
//!
//! They are named items because `cargo check` evaluates those, used or not, and skips a
//! `const { }` block.
//!
//! rustc expands every literal again after each edit, and each stream within a `quote!` is a round
//! trip to it. So what a plain literal passes through nests as few as it can.

use cube_core::{DynAlg, Move, Size, expansion::encode};
use proc_macro2::{Delimiter, Group, Ident, Literal, Span, TokenStream, TokenTree};
use quote::{TokenStreamExt, quote, quote_spanned};

pub struct Block {
    pub facade: TokenTree,
    pub size: Size,
    items: Vec<TokenStream>,
    count: usize,
}

impl Block {
    pub fn new(facade: TokenTree, size: Size) -> Block {
        Block { facade, size, items: Vec::new(), count: 0 }
    }

    /// The size, as a const argument.
    pub fn n(&self) -> Literal {
        Literal::usize_unsuffixed(self.size.get())
    }

    /// A call of one of the core's functions for literals, whose panic is reported at `span`.
    ///
    /// A place of the user's must lie within the item that has the call, or rustc evaluates it again
    /// whenever a line above it changes. [`Span::call_site`] is reported as the whole macro.
    pub fn call(&self, span: Span, function: &str, rest: TokenStream) -> TokenStream {
        let mut facade = self.facade.clone();
        let function = Ident::new(function, span);
        facade.set_span(facade.span().located_at(span));
        let mut call = quote_spanned!(span=> #facade::__private::#function);
        call.extend(rest.into_iter().map(|mut token| {
            token.set_span(span);
            token
        }));
        call
    }

    /// The path of the derive that names pass through, as if it stood at `span`.
    ///
    /// It ends in the facade's own file. rustc keeps no line for such a place, so an edit above the
    /// literal leaves what the derive wrote as it was.
    pub fn derive(&self, span: Span) -> TokenStream {
        let mut facade = self.facade.clone();
        let in_facade = facade.span();
        facade.set_span(in_facade.located_at(span));
        quote_spanned!(in_facade=> #facade::__macros::alg_name)
    }

    /// A name that no other item of the block has.
    pub fn new_name(&mut self) -> Ident {
        self.count += 1;
        Ident::new(&format!("_CUBEALG_{}", self.count - 1), Span::call_site())
    }

    pub fn item(&mut self, item: TokenStream) {
        self.items.push(item);
    }

    /// Adds a const item, and gives its name.
    pub fn constant(&mut self, ty: TokenStream, value: TokenStream) -> Ident {
        let name = self.new_name();
        self.item(quote!(const #name: #ty = #value;));
        name
    }

    /// Adds a const item that is there to be evaluated. With no name, what it uses counts as used.
    ///
    /// The item stands on the user's code from `first` to `last`, for the [calls](Block::call) in it.
    pub fn assertion(&mut self, check: TokenStream, first: Span, last: Span) {
        let [first, last] = [first, last].map(|span| Span::call_site().located_at(span));
        self.items.extend([quote_spanned!(first=> const _: () = #check), quote_spanned!(last=> ;)]);
    }

    /// The size, as a type's generic argument. A written size is one more constant for rustc to
    /// check, so the default is left out.
    pub fn size_argument(&self) -> Option<TokenStream> {
        (self.size.get() != 3).then(|| {
            let n = self.n();
            quote!(<#n>)
        })
    }

    /// One of the facade's sized types.
    pub fn sized_type(&self, name: &str) -> TokenStream {
        let facade = &self.facade;
        let name = Ident::new(name, Span::call_site());
        let size = self.size_argument();
        quote!(#facade::#name #size)
    }

    /// Adds a const item of one of the facade's sized types.
    pub fn sized_constant(&mut self, ty: &str, value: TokenStream) -> Ident {
        let (name, size) = (self.new_name(), self.size_argument());
        let (facade, ty) = (&self.facade, Ident::new(ty, Span::call_site()));
        self.item(quote!(const #name: #facade::#ty #size = #value;));
        name
    }

    /// The alg of moves that the core has written for this size.
    pub fn alg_of(&self, moves: Vec<Move>) -> DynAlg {
        DynAlg::from_moves(self.size, moves).expect("the core writes moves that fit")
    }

    /// Moves as an expression for a const item: a reference to an array.
    pub fn moves(&self, moves: &[Move]) -> TokenStream {
        let facade = &self.facade;
        let low = Literal::byte_string(&encode::low_bytes(moves));
        match encode::high_bytes(self.size, moves).map(|high| Literal::byte_string(&high)) {
            Some(high) => quote!(&#facade::__private::long_moves(#low, #high)),
            None => quote!(&#facade::__moves(#low)),
        }
    }

    /// An alg that the macro has worked out, as an expression for a const item, which checks it.
    pub fn known_alg(&self, alg: &DynAlg) -> TokenStream {
        if !encode::can_replay(self.size, alg.len()) {
            return self.trusted_alg(alg);
        }
        let facade = &self.facade;
        let moves = self.moves(alg.moves());
        let labels = Literal::byte_string(encode::perm(alg));
        quote!(#facade::__alg(#moves, #labels))
    }

    /// The same, without the check.
    pub fn trusted_alg(&self, alg: &DynAlg) -> TokenStream {
        let facade = &self.facade;
        let moves = self.moves(alg.moves());
        let labels = Literal::byte_string(encode::perm(alg));
        quote!(#facade::__private::trusted_alg(#moves, &#facade::__private::labels(#labels)[0]))
    }

    pub fn finish(self, value: Ident) -> TokenStream {
        let mut tokens: TokenStream = self.items.into_iter().collect();
        tokens.append(value);
        TokenTree::from(Group::new(Delimiter::Brace, tokens)).into()
    }
}

/// Gathers the errors of steps that do not depend on each other.
pub fn all(results: impl IntoIterator<Item = syn::Result<()>>) -> syn::Result<()> {
    let errors = results.into_iter().filter_map(Result::err).reduce(|mut all, error| {
        all.combine(error);
        all
    });
    errors.map_or(Ok(()), Err)
}
