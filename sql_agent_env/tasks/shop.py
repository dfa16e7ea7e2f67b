"""The built-in shop: the database that the agent sees."""

from functools import cache
from importlib.resources import files

from sql_agent_env.sandbox import build
from sql_agent_env.tasks.hidden_shops import HIDDEN_SHOPS, hidden_shop
from sql_agent_env.tasks.shop_records import Customer, Item, Order, Product, tables

# They keep correlated subqueries, a fair way to answer, far below the work budget.
_INDEXES = """
CREATE INDEX orders_by_customer ON orders (customer_id);
CREATE INDEX items_by_order ON order_items (order_id);
CREATE INDEX items_by_product ON order_items (product_id);
"""

_US = "United States"
_CUSTOMERS = [
    Customer(1, "Alice Johnson", "alice@example.com", "New York", _US, "2022-03-14", "gold"),
    Customer(2, "Bob Smith", "bob@example.com", "Chicago", _US, "2022-07-02", "silver"),
    Customer(3, "Jack Taylor", "jack@example.org", "Denver", _US, "2023-01-19", "bronze"),
    Customer(4, "David Brown", None, "London", "United Kingdom", "2022-11-08", "gold"),
    Customer(5, "Emma Dubois", "emma@example.org", "Toronto", "Canada", "2023-04-25", "silver"),
    Customer(6, "Felix Weber", "felix@example.net", "Berlin", "Germany", "2023-06-11", "bronze"),
    Customer(7, "Grace Lee", "grace@example.com", "Seattle", _US, "2022-09-30", "gold"),
    Customer(8, "Hannah Roy", None, "Montreal", "Canada", "2023-08-17", "bronze"),
    Customer(9, "Ivy Chen", "ivy@example.net", "New York", _US, "2023-02-06", "silver"),
    Customer(10, "Carol White", "carol@example.com", "Austin", _US, "2023-10-21", "bronze"),
]
_PRODUCTS = [
    Product(1, "Laptop", "Electronics", 899.0, 12),
    Product(2, "Headphones", "Electronics", 129.5, 40),
    Product(3, "Keyboard", "Electronics", 74.75, 0),
    Product(4, "Monitor", "Electronics", 249.0, 8),
    Product(5, "Webcam", "Electronics", 59.25, 25),
    Product(6, "Rain Jacket", "Clothing", 119.0, 18),
    Product(7, "Jeans", "Clothing", 64.5, 55),
    Product(8, "Wool Sweater", "Clothing", 82.25, 6),
    Product(9, "Running Shoes", "Clothing", 96.0, 30),
    Product(10, "Scarf", "Clothing", 22.5, 70),
    Product(11, "Cookbook", "Books", 31.75, 45),
    Product(12, "World Atlas", "Books", 48.0, 4),
    Product(13, "Mystery Novel", "Books", 14.25, 90),
    Product(14, "Field Guide", "Books", 26.5, 33),
    Product(15, "Poetry Collection", "Books", 18.0, 15),
]
# Customer, date, status, and the quantity of each product.
_ORDERS = [
    (1, "2023-11-04", "completed", {1: 1, 2: 1}),
    (2, "2023-11-18", "completed", {7: 2, 13: 1}),
    (4, "2023-12-02", "completed", {4: 2, 3: 1, 11: 1}),
    (7, "2023-12-15", "cancelled", {6: 1}),
    (5, "2023-12-27", "completed", {9: 1, 10: 2}),
    (1, "2024-01-09", "completed", {11: 2, 12: 1}),
    (3, "2024-01-16", "completed", {5: 1}),
    (9, "2024-01-28", "completed", {2: 2, 7: 1, 14: 1}),
    (6, "2024-02-05", "cancelled", {4: 1, 3: 1}),
    (7, "2024-02-13", "completed", {1: 1, 4: 1}),
    (2, "2024-02-22", "completed", {8: 1, 10: 1}),
    (10, "2024-03-03", "completed", {13: 3, 14: 1}),
    (4, "2024-03-12", "completed", {6: 2, 9: 1}),
    (1, "2024-03-20", "shipped", {2: 1, 7: 1, 13: 2}),
    (8, "2024-03-29", "completed", {12: 1}),
    (5, "2024-04-07", "cancelled", {1: 1, 5: 1}),
    (9, "2024-04-15", "completed", {8: 2, 11: 1}),
    (7, "2024-04-26", "completed", {9: 2, 14: 2}),
    (3, "2024-05-04", "shipped", {7: 1, 10: 3}),
    (2, "2024-05-14", "completed", {4: 1, 3: 2, 5: 1}),
    (6, "2024-05-23", "completed", {11: 1, 13: 4}),
    (1, "2024-06-01", "completed", {6: 1, 8: 1}),
    (10, "2024-06-10", "pending", {2: 1}),
    (4, "2024-06-19", "shipped", {1: 1, 12: 2}),
    (9, "2024-06-27", "cancelled", {9: 1, 10: 1}),
    (7, "2024-07-08", "shipped", {2: 3, 7: 2, 13: 1}),
    (8, "2024-07-17", "completed", {14: 2, 11: 1}),
    (5, "2024-07-30", "shipped", {5: 2, 6: 1}),
    (1, "2024-08-11", "pending", {4: 1, 3: 1}),
    (2, "2024-08-24", "pending", {8: 1}),
]


def _visible_orders() -> list[Order]:
    def paid(product_id: int, date: str) -> float:
        return _PRODUCTS[product_id - 1].price - (2.5 if date < "2024" else 0)

    def items(lines: dict[int, int], date: str) -> list[Item]:
        return [Item(product, count, paid(product, date)) for product, count in lines.items()]

    return [
        Order(number, customer, date, status, items(lines, date))
        for number, (customer, date, status, lines) in enumerate(_ORDERS, 1)
    ]


class Shop:
    @property
    def schema(self) -> str:
        return _schema()

    @property
    def visible(self) -> bytes:
        return _visible()

    def hidden(self, gold: str) -> list[bytes]:
        return [_hidden(number) for number in range(HIDDEN_SHOPS)]


@cache
def _schema() -> str:
    return files(__package__).joinpath("schema.sql").read_text(encoding="utf-8").strip()


@cache
def _visible() -> bytes:
    return build(_schema() + _INDEXES, tables(_CUSTOMERS, _PRODUCTS, _visible_orders()))


@cache
def _hidden(number: int) -> bytes:
    # SQLite stores rows in the order of an INTEGER key, which would hide a forgotten tie-break.
    schema = _schema().replace("INTEGER PRIMARY", "INT PRIMARY")
    return build(schema + _INDEXES, tables(*hidden_shop(number)))
