import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from qbm.spreadsheets import csv_bytes, xlsx_bytes


def read(content):
    return list(csv.reader(io.StringIO(content.decode(), newline="")))


@pytest.mark.parametrize("text", ["=1+1", "+1+1", "-1+1", "@SUM(1)", "\t=1+1", "\r=1+1"])
def test_no_cell_is_a_formula(text):
    assert read(csv_bytes([text], [[text]])) == [[f"'{text}"]] * 2


def test_csv_has_no_hidden_marks():
    content = csv_bytes(["a"], [["2:153", "1-3", "الصبر", -2, 0.5, None]])
    assert content.decode() == "a\r\n2:153,1-3,الصبر,-2,0.5,\r\n"


def test_a_workbook_keeps_text_as_text_and_has_no_date():
    content = xlsx_bytes({"one": (["a", "b", "c"], [["2:153", "=1+1", 2]])})
    _, row = load_workbook(io.BytesIO(content))["one"].iter_rows()
    assert [(c.value, c.data_type) for c in row] == [("2:153", "s"), ("=1+1", "s"), (2, "n")]
    assert load_workbook(io.BytesIO(content)).properties.modified.year == 1980


@settings(derandomize=True, max_examples=100)
@given(st.lists(st.text('=-2:, "\r\n;صب'), min_size=1))
def test_text_comes_back_whole(row):
    cells = read(csv_bytes(["a"], [row]))[1]
    assert [cell.removeprefix("'") for cell in cells] == row
