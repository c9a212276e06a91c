import io
import warnings
import weakref

import pytest
from matplotlib import font_manager

from cs229lib import GaussianKernel, plots, show_source
from cs229lib.regression import cost_gradient


def labelled(name):
    fig, ax = plots.figure("A test.", size=(2, 1))
    plots.label_axes(ax, name, "y")
    fig.savefig(io.BytesIO(), format="raw")
    return ax.xaxis.label


def test_a_name_that_looks_like_a_broken_formula_is_drawn_as_typed():
    assert labelled(r"$\nope{$").get_text() == r"$\nope{$"


def test_chinese_names_are_drawn_with_a_font_that_has_them():
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        label = labelled("面积")
    if any("No installed font" in str(warning.message) for warning in caught):
        pytest.skip("needs a font with Chinese letters, such as fonts-wqy-microhei")
    assert not caught  # matplotlib warns for each box that it draws
    assert len(label.get_fontfamily()) == 2


def test_without_such_a_font_the_message_says_what_to_install(monkeypatch):
    monkeypatch.setattr(font_manager, "findSystemFonts", list)
    with pytest.warns(UserWarning, match="letters 月. Install one"):
        plots.label_axes(plots.figure("A test.")[1], "月", "y")


def test_a_shown_figure_lets_go_of_its_pixels_and_can_be_shown_again():
    fig, ax = plots.figure("A test.", size=(2, 1))
    ax.plot([1, 2], label="a line")
    ax.legend()
    renderers = []
    fig.canvas.mpl_connect("draw_event", lambda draw: renderers.append(weakref.ref(draw.renderer)))
    for _ in range(2):
        renderers.clear()
        fig._ipython_display_()
        assert renderers and not any(renderer() for renderer in renderers)


def test_show_source_gives_the_real_function_as_python():
    shown = show_source(cost_gradient)._repr_markdown_()
    assert shown.startswith("```python\ndef cost_gradient(")
    assert "return X.T @ (X @ theta - y) / len(y)\n```" in shown
    assert "class GaussianKernel" in show_source(GaussianKernel(1)).text
    with pytest.raises(ValueError, match="without calling it"):
        show_source(3.0)
