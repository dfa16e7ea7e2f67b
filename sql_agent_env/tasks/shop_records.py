"""A shop's records. An order's total is derived from its items, so the two always agree."""

from collections.abc import Sequence
from typing import NamedTuple

from sql_agent_env.sandbox import Row


class Customer(NamedTuple):
    id: int
    name: str
    email: str | None
    city: str | None
    country: str
    signup_date: str
    tier: str


class Product(NamedTuple):
    id: int
    name: str
    category: str
    price: float
    stock_quantity: int


class Item(NamedTuple):
    product_id: int
    quantity: int
    unit_price: float


class Order(NamedTuple):
    id: int
    customer_id: int
    date: str
    status: str
    items: list[Item]


def tables(
    customers: Sequence[Customer], products: Sequence[Product], orders: Sequence[Order]
) -> dict[str, Sequence[Row]]:
    lines = [(order.id, *item) for order in orders for item in order.items]
    return {
        "customers": customers,
        "products": products,
        "orders": [
            (*order[:-1], sum(item.quantity * item.unit_price for item in order.items))
            for order in orders
        ],
        "order_items": [(number, *line) for number, line in enumerate(lines, 1)],
    }
