import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qbm.export.spreadsheet import csv_bytes


def read(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize("excel", [True, False])
@pytest.mark.parametrize("text", ["=1+1", "+1+1", "-1+1", "@SUM(1)", "\t=1+1", "\r=1+1"])
def test_no_cell_is_a_formula(text, excel):
    assert read(csv_bytes([text], [[text]], excel=excel)) == [[f"'{text}"]] * 2


def test_excel_gets_a_byte_order_mark_and_keys_that_stay_text():
    content = csv_bytes(["a"], [["2:153", "1-3", "الصبر", -2, 0.5, None]])
    assert content.decode() == "\ufeffa\r\n\u200e2:153,\u200e1-3,الصبر,-2,0.5,\r\n"


def test_programs_get_neither():
    assert csv_bytes(["a"], [["2:153"]], excel=False) == b"a\r\n2:153\r\n"


@settings(derandomize=True, max_examples=100)
@given(st.lists(st.text('=-2:, "\r\n;صب'), min_size=1))
def test_text_comes_back_whole(row):
    cells = read(csv_bytes(["a"], [row]))[1]
    assert [cell.lstrip("'\u200e") for cell in cells] == row
