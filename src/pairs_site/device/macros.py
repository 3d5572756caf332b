"""Turns Jinja macros into JSON that the device draws (engine/macros.js), so that the markup exists once.

Whatever does not depend on the game, such as a label or an icon, is worked out here. The rest becomes
nested lists, each an operation's name and its operands. What the device would draw otherwise than
Jinja does is refused.
"""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from jinja2 import Environment, nodes
from jinja2.runtime import Macro
from markupsafe import Markup, escape

from ..pages.language import Language
from ..pages.templating import parse
from .vocabulary import FIELDS, FILTERS, FUNCTIONS, LOOP_FIELDS, METHODS, PAGES

Code = Any  # JSON

_PLURAL_COUNTS = range(200)  # every language's rule repeats by the hundred from here on
_SLOT = re.compile("\0(\\w+)\0")
_OPERATORS = {
    nodes.And: "and",
    nodes.Or: "or",
    nodes.Add: "+",
    nodes.Sub: "-",
    nodes.Mul: "*",
    nodes.Div: "/",
    nodes.FloorDiv: "//",
    nodes.Mod: "%",
}
_COMPARISONS = {"eq": "==", "ne": "!=", "lt": "<", "lteq": "<=", "gt": ">", "in": "in", "notin": "not in"}


class Unsupported(Exception):
    """A template uses something that the device cannot draw."""


@dataclass
class _Known:
    """A value that is the same in every game. `name` is how the template spells it."""

    value: Any
    name: str = ""


class MacroExporter:
    """`settings` are the names that a macro may look up among the game's choices and texts."""

    def __init__(self, env: Environment, language: Language, settings: Collection[str]) -> None:
        self.env, self.language, self._settings = env, language, settings
        self._exported: dict[str, Code] = {}
        self._globals: dict[str, dict[str, Any]] = {}  # by template
        self._sources: dict[Macro, tuple[str, nodes.Macro]] = {}

    def export(self, wanted: Mapping[str, Iterable[str]]) -> dict[str, Code]:
        """These macros of these templates by name, with all that they call and no earlier export holds."""
        earlier = set(self._exported)
        for template, names in wanted.items():
            for name in names:
                self._exported[name] = ["macro", self.key_of(self._names_in(template)[name])]
        return {key: code for key, code in self._exported.items() if key not in earlier}

    def key_of(self, macro: Macro) -> str:
        template, node = self._sources[macro]
        key = f"{template.removesuffix('.html')}:{node.name}"
        if key not in self._exported:
            self._exported[key] = None  # it may call itself
            own, keys = _names_and_keys_set_in(node)
            known = {name: value for name, value in self._names_in(template).items() if name not in own}
            try:
                self._exported[key] = _Body(self, known, own, {*FIELDS, *self._settings, *keys}).function(
                    node
                )
            except Unsupported as error:
                raise Unsupported(f"{key}: {error}") from None
        return key

    def _names_in(self, template: str) -> dict[str, Any]:
        if template not in self._globals:
            assert self.env.loader
            tree = parse(self.env.loader.get_source(self.env, template)[0])
            module = self.env.get_template(template).module
            names = self._globals[template] = {**self.env.globals, **vars(module)}
            for node in tree.body:
                if isinstance(node, nodes.Macro):
                    self._sources[names[node.name]] = (template, node)
                elif isinstance(node, nodes.Import):
                    self._names_in(node.template.as_const())
                    names[node.target] = self.env.get_template(node.template.as_const()).module
                elif isinstance(node, nodes.FromImport):
                    theirs = self._names_in(node.template.as_const())
                    for entry in node.names:
                        original, alias = (entry, entry) if isinstance(entry, str) else entry
                        names[alias] = theirs[original]
        return self._globals[template]


class _Body:
    """Exports what is inside one macro. It has a method for each kind of node that it knows."""

    def __init__(
        self, exporter: MacroExporter, known: Mapping[str, Any], own: Collection[str], fields: Collection[str]
    ) -> None:
        self._exporter, self._known, self._own, self._fields = exporter, known, own, fields

    def function(self, node: nodes.Macro | nodes.CallBlock) -> Code:
        defaults = [None] * (len(node.args) - len(node.defaults)) + list(map(self._code, node.defaults))
        parameters = [[argument.name, default] for argument, default in zip(node.args, defaults, strict=True)]
        return ["function", parameters, self._block(node.body)]

    def _visit(self, node: nodes.Node) -> Code:
        if type(node) in _OPERATORS:
            assert isinstance(node, nodes.BinExpr)
            if (
                isinstance(node, nodes.Mod)
                and isinstance(node.left, nodes.Const)
                and isinstance(node.left.value, str)
            ):
                raise Unsupported(f"line {node.lineno}: formatting with %")
            return [_OPERATORS[type(node)], self._code(node.left), self._code(node.right)]
        if visit := getattr(self, f"_visit_{type(node).__name__.lower()}", None):
            return visit(node)
        raise Unsupported(f"line {node.lineno}: {type(node).__name__}")

    def _code(self, node: nodes.Node | None) -> Code:
        return None if node is None else self._written(self._visit(node))

    def _written(self, part: Code) -> Code:
        if not isinstance(part, _Known):
            return part
        value = part.value
        if isinstance(value, Markup):
            return ["output", str(value)]
        if value is None or isinstance(value, str | int | float):
            return value
        if isinstance(value, Macro):
            return (
                self._provided(value.name)
                if value.name in FUNCTIONS
                else ["macro", self._exporter.key_of(value)]
            )
        if isinstance(value, Language) or part.name == "languages":
            return None  # the device has only the one
        if hasattr(value, "_asdict"):
            value = value._asdict()
        if isinstance(value, Mapping):
            return ["dict", {key: self._written(_Known(item)) for key, item in value.items()}]
        if isinstance(value, list | tuple | range):
            return ["list", *(self._written(_Known(item)) for item in value)]
        return self._provided(part.name)

    def _provided(self, name: str) -> Code:
        if name not in FUNCTIONS and not (name.startswith("|") and name[1:] in FILTERS):
            raise Unsupported(f"it has no {name}")
        return ["provided", name]

    def _output(self, parts: Iterable[Code]) -> Code:
        """In an output, a string is markup."""
        code: list[Code] = ["output", ""]
        for part in parts:
            if not isinstance(part, _Known):
                code.append(part)
            elif isinstance(code[-1], str):
                code[-1] += str(escape(part.value))
            else:
                code.append(str(escape(part.value)))
        return [part for part in code if part != ""]

    def _block(self, body: Iterable[nodes.Node]) -> Code:
        inner = (
            child for node in body for child in (node.nodes if isinstance(node, nodes.Output) else [node])
        )
        return self._output(map(self._visit, inner))

    # Statements

    def _visit_templatedata(self, node: nodes.TemplateData) -> Code:
        return _Known(Markup(node.data))

    def _visit_if(self, node: nodes.If) -> Code:
        code = self._block(node.else_) if node.else_ else None
        for branch in reversed([node, *node.elif_]):
            test = self._visit(branch.test)
            if not isinstance(test, _Known):
                code = ["if", test, self._block(branch.body), code]
            elif test.value:
                code = self._block(branch.body)
        return code

    def _visit_for(self, node: nodes.For) -> Code:
        if node.test or node.else_ or node.recursive:
            raise Unsupported(f"line {node.lineno}: a loop with if, else or recursive")
        return ["for", _target(node.target), self._code(node.iter), self._block(node.body)]

    def _visit_assign(self, node: nodes.Assign) -> Code:
        return ["set", _target(node.target), self._code(node.node)]

    def _visit_callblock(self, node: nodes.CallBlock) -> Code:
        return self._visit_call(node.call, caller=self.function(node))

    # Expressions

    def _visit_const(self, node: nodes.Const) -> Code:
        return _Known(node.value)

    def _visit_name(self, node: nodes.Name) -> Code:
        if node.name == "loop":
            raise Unsupported(f"line {node.lineno}: loop, other than as loop.index")
        return ["get", node.name] if node.name in self._own else _Known(self._known[node.name], node.name)

    def _visit_getattr(self, node: nodes.Getattr) -> Code:
        if isinstance(node.node, nodes.Name) and node.node.name == "loop":
            if node.attr not in LOOP_FIELDS:
                raise Unsupported(f"line {node.lineno}: loop.{node.attr}")
            return ["get", "loop", node.attr]
        return self._member(node, _Known(node.attr))

    def _visit_getitem(self, node: nodes.Getitem) -> Code:
        if isinstance(node.arg, nodes.Slice):
            if node.arg.step:
                raise Unsupported(f"line {node.lineno}: a slice with a step")
            return ["slice", self._code(node.node), self._code(node.arg.start), self._code(node.arg.stop)]
        return self._member(node, self._visit(node.arg))

    def _member(self, node: nodes.Getattr | nodes.Getitem, key: Code, called: bool = False) -> Code:
        owner = self._visit(node.node)
        if isinstance(owner, _Known) and isinstance(key, _Known):
            return _Known(self._exporter.env.getitem(owner.value, key.value), f"{owner.name}.{key.value}")
        name = key.value if isinstance(key, _Known) else None
        if isinstance(name, str) and name not in (METHODS if called else self._fields):
            raise Unsupported(f"line {node.lineno}: the {'method' if called else 'field'} {name}")
        owner = self._written(owner)
        return [*owner, self._written(key)] if owner[0] == "get" else ["member", owner, self._written(key)]

    def _visit_list(self, node: nodes.List | nodes.Tuple) -> Code:
        return ["list", *map(self._code, node.items)]

    _visit_tuple = _visit_list

    def _visit_dict(self, node: nodes.Dict) -> Code:
        return ["dict", {pair.key.as_const(): self._code(pair.value) for pair in node.items}]

    def _visit_concat(self, node: nodes.Concat) -> Code:
        return ["~", *map(self._code, node.nodes)]

    def _visit_not(self, node: nodes.Not) -> Code:
        return ["not", self._code(node.node)]

    def _visit_condexpr(self, node: nodes.CondExpr) -> Code:
        return ["if", self._code(node.test), self._code(node.expr1), self._code(node.expr2)]

    def _visit_compare(self, node: nodes.Compare) -> Code:
        operand, *chained = node.ops
        if chained or operand.op not in _COMPARISONS:
            raise Unsupported(f"line {node.lineno}: the comparison {operand.op}")
        left, right = self._visit(node.expr), self._visit(operand.expr)
        if operand.op == "in" and isinstance(left, _Known) and isinstance(right, _Known):
            return _Known(left.value in right.value)  # such as whether the site has a page
        return [_COMPARISONS[operand.op], self._written(left), self._written(right)]

    def _visit_test(self, node: nodes.Test) -> Code:
        if node.name not in ("none", "sameas"):
            raise Unsupported(f"line {node.lineno}: the test {node.name}")
        return ["==", self._code(node.node), self._code(node.args[0]) if node.args else None]

    def _visit_filter(self, node: nodes.Filter) -> Code:
        def apply(value: Any, *arguments: Any, **keywords: Any) -> Any:
            return self._exporter.env.call_filter(node.name, value, arguments, keywords)

        assert node.node
        code = self._apply(_Known(apply, f"|{node.name}"), node, first=[node.node])
        if not isinstance(code, _Known) and (node.kwargs or len(node.args) > FILTERS[node.name]):
            raise Unsupported(f"line {node.lineno}: these arguments of the filter {node.name}")
        return code

    def _visit_call(self, node: nodes.Call, **more: Code) -> Code:
        callee = node.node
        if isinstance(callee, nodes.Getattr):
            return self._apply(self._member(callee, _Known(callee.attr), called=True), node, [], **more)
        return self._apply(self._visit(callee), node, [], **more)

    def _apply(
        self, callee: Code, node: nodes.Call | nodes.Filter, first: list[nodes.Expr], **more: Code
    ) -> Code:
        if node.dyn_args or node.dyn_kwargs:
            raise Unsupported(f"line {node.lineno}: a call with * or **")
        arguments = list(map(self._visit, [*first, *node.args]))
        keywords = {str(keyword.key): self._visit(keyword.value) for keyword in node.kwargs} | more
        if all(isinstance(part, _Known) for part in (callee, *arguments, *keywords.values())):
            values = {name: part.value for name, part in keywords.items()}
            return _Known(callee.value(*(part.value for part in arguments), **values))
        if isinstance(callee, _Known) and callee.name == "_":
            return self._message(callee.value(arguments[0].value, **_slots(keywords)), keywords)
        if isinstance(callee, _Known) and callee.name == "ngettext":
            return self._plural(arguments[0].value, arguments[1].value, {"n": arguments[2], **keywords})
        if (
            isinstance(callee, _Known)
            and callee.name == "url"
            and getattr(arguments[0], "value", "pairs") not in PAGES
        ):
            raise Unsupported(f"line {node.lineno}: a link with settings to {arguments[0].value}")
        written = {name: self._written(part) for name, part in keywords.items()}
        return [
            "call",
            self._written(callee),
            *map(self._written, arguments),
            *([["keywords", written]] if written else []),
        ]

    # Messages

    def _message(self, text: str, values: Mapping[str, Code]) -> Code:
        """The translation, with each placeholder left for the device to fill."""
        pieces = _SLOT.split(text)
        return self._output(
            ["call", self._provided("shown"), self._written(values[piece])]
            if at % 2
            else _Known(Markup(piece))
            for at, piece in enumerate(pieces)
        )

    def _plural(self, singular: str, plural: str, values: Mapping[str, Code]) -> Code:
        ngettext, slots = self._exporter.language.ngettext, _slots(values)
        texts = [ngettext(singular, plural, count, **slots) for count in _PLURAL_COUNTS]
        distinct = list(dict.fromkeys(texts))
        chosen = "".join(str(distinct.index(text)) for text in texts)  # a digit for each count
        forms = [self._message(text, values) for text in distinct]
        return ["plural", self._written(values["n"]), chosen, *forms]


def _slots(names: Iterable[str]) -> dict[str, str]:
    """Returns values for a message that mark where its placeholders stand."""
    return {name: f"\0{name}\0" for name in names}


@cache  # Every language and every game's kit asks about the same macros.
def _names_and_keys_set_in(macro: nodes.Macro) -> tuple[set[str], set[str]]:
    names = {name.name for name in macro.find_all(nodes.Name) if name.ctx != "load"}
    keys = {pair.key.value for pair in macro.find_all(nodes.Pair) if isinstance(pair.key, nodes.Const)}
    return names | {"caller", "loop"}, keys


def _target(node: nodes.Node) -> Code:
    return node.name if isinstance(node, nodes.Name) else [name.name for name in node.find_all(nodes.Name)]
