//! The comments that come along with pasted JavaScript.

/// Blanks out JavaScript comments, leaving every other byte where it was.
pub(crate) fn without_comments(text: &str) -> String {
    let (mut code, mut rest) = (String::new(), text);
    while let Some(start) =
        rest.as_bytes().windows(2).position(|pair| pair == b"//" || pair == b"/*")
    {
        let (before, comment) = rest.split_at(start);
        let closer = if comment.starts_with("//") { "\n" } else { "*/" };
        let length = comment[2..].find(closer).map_or(comment.len(), |at| 2 + at + closer.len());
        code += before;
        code += &" ".repeat(length);
        rest = &comment[length..];
    }
    code + rest
}
