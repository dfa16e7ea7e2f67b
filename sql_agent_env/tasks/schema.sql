CREATE TABLE customers (
    customer_id INTEGER PRIMARY KEY,
    name        TEXT NOT NULL,  -- two customers may share a name
    email       TEXT UNIQUE,    -- NULL if unknown
    city        TEXT,           -- NULL if unknown
    country     TEXT NOT NULL,  -- in full, such as 'United States'
    signup_date TEXT NOT NULL,  -- YYYY-MM-DD
    tier        TEXT NOT NULL CHECK (tier IN ('bronze', 'silver', 'gold'))
);

CREATE TABLE products (
    product_id     INTEGER PRIMARY KEY,
    name           TEXT NOT NULL,  -- two products may share a name
    category       TEXT NOT NULL,  -- such as 'Electronics'
    price          REAL NOT NULL,  -- today's list price
    stock_quantity INTEGER NOT NULL
);

CREATE TABLE orders (
    order_id     INTEGER PRIMARY KEY,
    customer_id  INTEGER NOT NULL REFERENCES customers (customer_id),
    order_date   TEXT NOT NULL,  -- YYYY-MM-DD
    status       TEXT NOT NULL CHECK (status IN ('pending', 'shipped', 'completed', 'cancelled')),
    total_amount REAL NOT NULL   -- the sum of quantity * unit_price over its items
);

CREATE TABLE order_items (
    item_id    INTEGER PRIMARY KEY,
    order_id   INTEGER NOT NULL REFERENCES orders (order_id),
    product_id INTEGER NOT NULL REFERENCES products (product_id),  -- may repeat within an order
    quantity   INTEGER NOT NULL,
    unit_price REAL NOT NULL  -- the price paid for one unit
);
