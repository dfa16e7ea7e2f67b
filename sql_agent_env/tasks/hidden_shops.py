"""Builds the built-in tasks' hidden databases, on which near misses give wrong rows.

They share no id and no name with the visible shop, and are dense in what it lacks: ties, NULLs,
namesakes, idle customers, unsold products, and values on the boundaries that questions name.
Money comes in quarters, which floats hold exactly, so no formulation breaks a tie by adding in
another order. Every order has an item and follows its customer's signup; every category has a sale.
"""

from collections.abc import Iterable
from datetime import date, timedelta

from sql_agent_env.tasks.shop_records import Customer, Item, Order, Product
from sql_agent_env.tasks.stable_random import StableRandom

HIDDEN_SHOPS = 9

_FIRST_NAMES = ["Amara", "Bruno", "Dalia", "Hugo", "Keiko", "Marta", "Omar", "Priya", "Sven", "Zoe"]
_LAST_NAMES = ["Adler", "Costa", "Haddad", "Ito", "Novak", "Okafor", "Quinn", "Varga"]
_CITIES = {
    "United States": ["Boston", "Portland", "Miami", "Tucson"],
    "United Kingdom": ["Leeds", "Boston"],
    "Canada": ["Calgary", "Halifax"],
    "Germany": ["Bremen"],
    "Japan": ["Osaka", "Sapporo"],
}
_COUNTRIES = [*_CITIES, "Canada", *["United States"] * 3]
_DOMAINS = ["example.com", "example.org", "example.net", "example.com.au", "myexample.com"]
_TIERS = ["bronze", "silver", "gold"]
_STATUSES = ["pending", "shipped", "cancelled", "completed", "completed"]
_SIGNUP_EDGES = ["2022-12-31", "2023-01-01", "2023-12-31", "2024-01-01"]
_ORDER_EDGES = ["2023-12-31", "2024-01-01", "2024-03-31", "2024-04-01", "2024-12-31", "2025-01-01"]
_LAST_DAY = "2025-03-31"
_STYLES = ["Basic", "Classic", "Compact", "Deluxe", "Travel", "Vintage"]
_GOODS = ["Bundle", "Edition", "Kit", "Pack", "Set"]
_OTHER_CATEGORIES = ["Garden", "Kitchen", "Music", "Sports", "Toys"]
_ROUND_PRICES = [20.0, 50.0, 100.0, 150.0, 250.0]
_STOCK_EDGES = [0, 0, 1, 9, 10, 11]


def hidden_shop(number: int) -> tuple[list[Customer], list[Product], list[Order]]:
    rng = StableRandom(f"hidden shop {number}")
    if number == HIDDEN_SHOPS - 1:
        return _large_shop(rng)
    # Half the shops have round prices only, so that sums tie and land on thresholds.
    round_prices = number % 2 == 0
    customers = _customers(rng, _ids(rng, 12 + number))
    others = rng.shuffled(_OTHER_CATEGORIES)[: rng.between(2, 3)]
    products = _products(rng, 13 + number * 3 % 8, others, round_prices)
    orders = _orders(rng, customers, products, round_prices)
    if number % 3 == 0:  # A whole country without an order.
        customers.append(
            Customer(1000, "Nils Berg", None, "Bergen", "Norway", "2023-05-17", "gold")
        )
    if number == 4:
        _add_average_spender(customers, products, orders)
    if number == 5:  # A crowd without orders.
        customers += _customers(rng, range(1001, 1061))
    if number == 7:
        _add_twins(customers, products, orders)
    return customers, products, orders


def _large_shop(rng: StableRandom) -> tuple[list[Customer], list[Product], list[Order]]:
    """Builds a shop with over ten rows for every question, to catch a needless LIMIT 10."""
    customers = _customers(rng, _ids(rng, 84))
    for index in range(0, len(customers), 2):
        email, city, country = (
            f"guest{index}@example.com" if index % 3 else None,
            f"Town {index % 37}",
            f"Land {index % 13}",
        )
        customers[index] = customers[index]._replace(email=email, city=city, country=country)
    products = _products(rng, 44, [f"Aisle {number}" for number in range(11)], round_prices=False)
    orders = _orders(rng, customers[:26], products, round_prices=False)
    for number, customer in enumerate(customers[26:38], 1001):
        basket = [Item(product.id, 1, product.price) for product in products[: 3 + number % 3]]
        orders += [
            Order(number + n, customer.id, "2024-03-05", "completed", basket) for n in (0, 50)
        ]
        products.append(Product(number, f"Relic {number}", "Books", number - 900.0, number % 9 + 1))
    return customers, products, orders


def _add_twins(customers: list[Customer], products: list[Product], orders: list[Order]) -> None:
    """Adds rows that differ in nothing but their id, with amounts just beside 100 and 200."""
    for number in (1001, 1002):
        customers.append(
            Customer(number, "Rui Melo", None, "Porto", "Portugal", "2023-03-08", "silver")
        )
        products.append(Product(number, "Pocket Atlas", "Books", 99.75, 5))
        orders.append(Order(number, number, "2024-02-29", "shipped", [Item(number, 1, 66.75)] * 3))


def _add_average_spender(
    customers: list[Customer], products: list[Product], orders: list[Order]
) -> None:
    """Adds two customers of one name: one spends exactly the average, and one keeps it whole.

    Only together do they buy from the first three categories.
    """
    buyers = len({order.customer_id for order in orders})
    total = sum(item.quantity * item.unit_price for order in orders for item in order.items)
    average = total // buyers
    baskets = [
        [Item(products[0].id, 1, average - 20), Item(products[1].id, 1, 20.0)],
        [Item(products[2].id, 1, average * (buyers + 1) - total)],
    ]
    for number, basket in enumerate(baskets, 1001):
        customers.append(
            Customer(number, "Linh Tran", None, "Hue", "Vietnam", "2022-05-09", "gold")
        )
        orders.append(Order(number, number, "2024-06-14", "completed", basket))


def _ids(rng: StableRandom, count: int) -> list[int]:
    return rng.shuffled(range(100, 1000))[:count]


def _day(rng: StableRandom, first: str, last: str, edges: list[str]) -> str:
    edges = [edge for edge in edges if edge >= first]
    if edges and rng.chance(0.25):
        return rng.pick(edges)
    start, end = date.fromisoformat(first), date.fromisoformat(last)
    return str(start + timedelta(rng.between(0, (end - start).days)))


def _customers(rng: StableRandom, ids: Iterable[int]) -> list[Customer]:
    customers: list[Customer] = []
    for number in ids:
        name = f"{rng.pick(_FIRST_NAMES)} {rng.pick(_LAST_NAMES)}"
        country = rng.pick(_COUNTRIES)
        city = None if rng.chance(0.15) else rng.pick(_CITIES[country])
        tier = rng.pick(_TIERS)
        if len(customers) % 5 == 4:
            namesake = rng.pick(customers)
            name = namesake.name
            if rng.chance(0.5):
                country, city, tier = namesake.country, namesake.city, namesake.tier
        email = None if rng.chance(0.25) else f"user{number}@{rng.pick(_DOMAINS)}"
        signup = _day(rng, "2022-01-01", "2024-02-28", _SIGNUP_EDGES)
        customers.append(Customer(number, name, email, city, country, signup, tier))
    return customers


def _products(
    rng: StableRandom, count: int, others: list[str], round_prices: bool
) -> list[Product]:
    categories = ["Electronics", "Clothing", "Books", *others]
    products: list[Product] = []
    for index, number in enumerate(_ids(rng, count)):
        name = f"{rng.pick(_STYLES)} {rng.pick(_GOODS)}"
        category = categories[index] if index < len(categories) else rng.pick(categories)
        is_round = round_prices or rng.chance(0.2)
        price = rng.pick(_ROUND_PRICES) if is_round else rng.between(40, 900) / 4
        if index > len(categories) and index % 4 == 0:
            _, name, category, price, _ = rng.pick(products)
        stock = rng.pick(_STOCK_EDGES) if rng.chance(0.5) else rng.between(2, 80)
        products.append(Product(number, name, category, price, stock))
    return products


def _orders(
    rng: StableRandom, customers: list[Customer], products: list[Product], round_prices: bool
) -> list[Order]:
    # The first products are one of each category, and the last few are never sold.
    on_sale = products[: -rng.between(1, 4)]
    still_to_sell = products[: len({product.category for product in products})]
    discount = 10.0 if round_prices else 2.25

    def item() -> Item:
        product = still_to_sell.pop() if still_to_sell else rng.pick(on_sale)
        change = rng.pick([0, 0, 0, 0, -discount, discount])
        return Item(product.id, rng.pick([1, 1, 1, 2, 2, 3, 5]), product.price + change)

    ids = iter(_ids(rng, 900))
    orders: list[Order] = []
    baskets: list[list[Item]] = []
    for customer in rng.shuffled(customers)[rng.between(1, 4) :]:
        # Some customers buy what the one before did, so that their spending ties.
        if not baskets or rng.chance(0.6 if round_prices else 0.8):
            count = rng.pick([1, 1, 2, 3, 3, 4, 5])
            baskets = [[item() for _ in range(rng.between(1, 3))] for _ in range(count)]
            if rng.chance(0.25):
                baskets.append(rng.pick(baskets))
        day = ""
        for basket in baskets:
            if not day or rng.chance(0.8):
                day = _day(rng, max(customer.signup_date, "2023-01-01"), _LAST_DAY, _ORDER_EDGES)
            orders.append(Order(next(ids), customer.id, day, rng.pick(_STATUSES), basket))
    return orders
