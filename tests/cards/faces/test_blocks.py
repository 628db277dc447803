from hypothesis import given
from hypothesis import strategies as st

from rulebinder.cards.faces.blocks import Run, mark_words


@given(st.lists(st.tuples(st.text("ab -/火", max_size=9), st.sampled_from(["", "b"]))), st.integers(1, 6))
def test_marking_words_changes_no_letter_or_style(pairs, shortest):
    marked = mark_words([Run(*pair) for pair in pairs], shortest)
    assert [(c, run.style) for run in marked for c in run.text] == [(c, style) for text, style in pairs for c in text]
    assert all(run.text in run.word and len(run.word) >= shortest for run in marked if run.word)
