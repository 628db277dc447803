import pytest

from rulebinder.site.browser.scripts import LinkError, link
from support import write_files


def test_linked_modules_keep_their_scopes_and_run_once(tmp_path, browser):
    modules = {
        "main.js": 'import {\n a as b,\n} from "./x/a.js";\nimport { n } from "./n.js";\n'
        "const a = 1;\nself.out = [a, b(), n];",
        "x/a.js": 'import { n } from "../n.js";\nexport function a() { return n + 1; }\n',
        "n.js": "export const n = (self.runs = (self.runs ?? 0) + 1) * 10;\n",
    }
    with browser.new_page() as page:
        page.add_script_tag(content=link(write_files(tmp_path, modules) / "main.js"))
        assert page.evaluate("out") == [1, 11, 10]


@pytest.mark.parametrize(
    "source",
    ['import x from "./b.js";', "export default 1;", 'import { c } from "./b.js";', 'import { b } from "./a.js";'],
)
def test_the_linker_refuses_what_it_cannot_link(tmp_path, source):
    with pytest.raises(LinkError):
        link(write_files(tmp_path, {"a.js": source, "b.js": "export const b = 1;\n"}) / "a.js")
