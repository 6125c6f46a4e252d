//! TODO

typescript![];
