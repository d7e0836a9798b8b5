"""Azure's API specifications, read from the Python clients that Microsoft generates from them."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

# The fields of a model, by their dotted paths in JSON, and the type of each.
Fields = dict[str, str]


@dataclass
class Route:
    method: str
    template: str
    statuses: set[int]
    is_long_running: bool
    headers: set[str]
    model: str | None
    # The folder of one version of one service.
    client: Path

    def matches(self, path: str) -> bool:
        pattern = re.sub(r"\{\w+\}", "[^/]+", self.template.replace("/{scope}", ".*").rstrip("/"))
        return re.fullmatch(pattern, path, re.IGNORECASE) is not None


def find(root: Path, path: str) -> dict[str, Route]:
    """The routes of a resource by their methods, in the newest version that has any. A preview comes last."""
    namespace, collection = path.lower().rpartition("/providers/")[2].split("/")[0], path.split("/")[-2]
    wanted = [] if "/providers/" not in path else [namespace]
    wanted += [] if collection.isupper() else [f"/{collection.lower()}/"]
    for file in files(root):
        if all(it in text_of(file) for it in wanted):
            found = {it.method: it for it in routes(file) if it.matches(path) and names(it, path)}
            if "PUT" in found:
                return found
    return {}


def names(route: Route, path: str) -> bool:
    """Some routes fit any resource."""
    return "/providers/" not in path or "/providers/microsoft." in route.template.lower()


@cache
def files(root: Path) -> list[Path]:
    found = (it for it in root.rglob("operations/_*operations.py") if "aio" not in it.parts)
    return sorted(found, key=lambda it: ("preview" not in str(it), it), reverse=True)


@cache
def text_of(file: Path) -> str:
    return "\n".join(line for line in file.read_text().lower().splitlines() if '"/' in line)


@cache
def routes(file: Path) -> list[Route]:
    functions = [it for it in ast.walk(ast.parse(file.read_text())) if isinstance(it, ast.FunctionDef)]
    builders = {it.name: ast.unparse(it) for it in functions if it.name.startswith("build_")}
    return list(calls(file, [it for it in functions if it.name not in builders], builders))


def calls(file: Path, methods: list[ast.FunctionDef], builders: dict[str, str]) -> Iterator[Route]:
    for method in methods:
        text = ast.unparse(method)
        builder, statuses = (
            re.search(r"= (build_\w+)\(", text),
            re.search(r"status_code not in \[(.*?)\]", text),
        )
        if builder is None or statuses is None:
            continue
        request = builders[builder[1]]
        model = re.search(r"_deserialize\('(\w+)', pipeline_response", text)
        yield Route(
            method=re.findall(r"HttpRequest\(method='(\w+)'", request)[0],
            template=re.findall(r"'template_url', '(.*?)'", request)[0],
            statuses={int(it) for it in statuses[1].split(",")},
            is_long_running=method.name.endswith("_initial"),
            headers={it.lower() for it in re.findall(r"_headers\['(.*?)'\]", request)},
            model=model[1] if model else None,
            client=file.parent.parent,
        )


@cache
def models(client: Path) -> dict[str, Fields]:
    text = (client / "models/_models_py3.py").read_text()
    entry = re.compile(r"""["']key["']: ["'](.*?)["'],\s*["']type["']: ["'](.*?)["']""")
    classes = (it.partition("(") for it in text.split("\nclass ")[1:])
    return {name: dict(entry.findall(body)) for name, _, body in classes}


def strays(client: Path, model: str, value: object, at: str = "") -> Iterator[str]:
    """The parts of a value that its model does not allow."""
    known = models(client)
    if model.startswith("["):
        if not isinstance(value, list):
            yield f"{at} is no list"
        for item in value if isinstance(value, list) else []:
            yield from strays(client, model[1:-1], item, at)
    elif model in known:
        yield from stray_fields(client, known[model], value, at)
    elif not isinstance(value, {"bool": bool, "int": int, "str": str, "iso-8601": str}.get(model, object)):
        yield f"{at} is no {model}"


def stray_fields(client: Path, fields: Fields, value: object, at: str) -> Iterator[str]:
    if not isinstance(value, dict):
        yield f"{at} is no object"
        return
    for key, item in value.items():
        inner = {
            path.removeprefix(f"{key}."): it for path, it in fields.items() if path.startswith(f"{key}.")
        }
        if key in fields:
            yield from strays(client, fields[key], item, f"{at}.{key}")
        elif inner:
            yield from stray_fields(client, inner, item, f"{at}.{key}")
        # The contract for resource providers gives every resource these.
        elif at or key not in ("id", "name", "type", "properties"):
            yield f"{at}.{key} is not in the specification"
