//! Orders lists of terms by BM25.

use bm25::{SearchEngine, SearchEngineBuilder, Tokenizer};

/// BM25's k1. Above the usual 1.2, so that the weight of a title is not flattened.
const SATURATION: f32 = 2.0;

pub(super) struct Ranking(SearchEngine<u32, u32, WhitespaceTokenizer>);

/// The engine is given terms that are already made.
struct WhitespaceTokenizer;

impl Tokenizer for WhitespaceTokenizer {
    fn tokenize(&self, text: &str) -> Vec<String> {
        text.split_whitespace().map(str::to_owned).collect()
    }
}

impl Ranking {
    pub fn new(documents: &[Vec<String>]) -> Self {
        let corpus = documents.iter().map(|terms| terms.join(" "));
        let engine = SearchEngineBuilder::<u32, u32, _>::with_tokenizer_and_corpus(
            WhitespaceTokenizer,
            corpus,
        );
        Self(engine.k1(SATURATION).build())
    }

    /// The positions of the documents that match, best first, each score multiplied by its `boost`.
    pub fn best(&self, asked: &[String], boost: impl Fn(usize) -> f32) -> Vec<usize> {
        let matches = self.0.search(&asked.join(" "), None).into_iter();
        let mut scored: Vec<(f32, usize)> = matches
            .map(|found| (found.score, found.document.id as usize))
            .map(|(score, position)| (score * boost(position), position))
            .collect();
        // The engine leaves ties in hash order.
        scored.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        scored.into_iter().map(|(_, position)| position).collect()
    }
}
