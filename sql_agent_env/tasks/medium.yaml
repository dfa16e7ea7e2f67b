join_aggregation:
  question: >-
    List each product category and its revenue, highest revenue first. Revenue is the quantity
    times the unit price paid, summed over all order items, whatever the order's status.
  hint: The category is in one table and the amounts paid are in another. Join them, then group.
  gold: >-
    SELECT p.category, SUM(i.quantity * i.unit_price) AS revenue
    FROM order_items i JOIN products p ON p.product_id = i.product_id
    GROUP BY p.category ORDER BY revenue DESC

orders_per_customer:
  question: >-
    For every customer, give the name and the number of orders of any status (0 if none), one row
    per customer, most orders first.
  hint: Keep customers with no match, and remember that a name doesn't identify a customer.
  gold: >-
    SELECT c.name, COUNT(o.order_id) AS n
    FROM customers c LEFT JOIN orders o ON o.customer_id = c.customer_id
    GROUP BY c.customer_id ORDER BY n DESC

unsold_products:
  question: >-
    List the id and name of every product that appears in no order of any status, lowest id first.
  hint: Look for products with no matching row among the items.
  gold: >-
    SELECT product_id, name FROM products
    WHERE product_id NOT IN (SELECT product_id FROM order_items) ORDER BY product_id

repeat_customers:
  split: test
  question: >-
    For each customer with at least two 'completed' orders, give the name and the number of such
    orders, one row per customer, in any order.
  hint: One condition applies to rows before grouping, and one to groups after it.
  gold: >-
    SELECT c.name, COUNT(*) FROM customers c JOIN orders o ON o.customer_id = c.customer_id
    WHERE o.status = 'completed' GROUP BY c.customer_id HAVING COUNT(*) >= 2

buyers_per_category:
  question: >-
    For each category that has been ordered, give the category and the number of different
    customers who ordered from it, in orders of any status, alphabetically by category.
  hint: A customer who bought several times is still one customer.
  gold: >-
    SELECT p.category, COUNT(DISTINCT o.customer_id) FROM products p
    JOIN order_items i ON i.product_id = p.product_id JOIN orders o ON o.order_id = i.order_id
    GROUP BY p.category ORDER BY p.category

monthly_revenue:
  question: >-
    For each month with an order that is not 'cancelled', give the month as YYYY-MM and the sum of
    those orders' totals, earliest month first.
  hint: The same month of two different years makes two rows.
  gold: >-
    SELECT substr(order_date, 1, 7) AS month, SUM(total_amount) FROM orders
    WHERE status <> 'cancelled' GROUP BY month ORDER BY month

average_order_by_tier:
  split: test
  question: >-
    For each customer tier that has orders, give the tier and the average total of its orders, of
    any status, to at least two decimals, alphabetically by tier.
  hint: Each order counts once, however many items it has.
  gold: >-
    SELECT c.tier, AVG(o.total_amount) FROM customers c
    JOIN orders o ON o.customer_id = c.customer_id GROUP BY c.tier ORDER BY c.tier

units_per_product:
  question: >-
    For every product, give the name and the units ordered over all orders of any status (0 if
    none), one row per product, most units first.
  hint: Units are not order lines, and a sum over nothing is not zero.
  gold: >-
    SELECT p.name, COALESCE(SUM(i.quantity), 0) AS units
    FROM products p LEFT JOIN order_items i ON i.product_id = p.product_id
    GROUP BY p.product_id ORDER BY units DESC

cities_without_gold:
  question: >-
    List the known city names in which we have a customer but no 'gold' customer, each once,
    alphabetically. Compare cities by name alone.
  hint: One unknown value in a list of exclusions can exclude everything.
  gold: >-
    SELECT DISTINCT city FROM customers WHERE city IS NOT NULL
    AND city NOT IN (SELECT city FROM customers WHERE tier = 'gold' AND city IS NOT NULL)
    ORDER BY city

discounted_items:
  split: test
  question: >-
    For every order item, of any order status, whose unit price is below the product's list price,
    give the item id, the product's name and the difference per unit as a positive amount, lowest
    item id first.
  hint: Some items were sold at the list price, and some above it.
  gold: >-
    SELECT i.item_id, p.name, p.price - i.unit_price
    FROM order_items i JOIN products p ON p.product_id = i.product_id
    WHERE i.unit_price < p.price ORDER BY i.item_id

above_category_average:
  question: >-
    List the name and list price of every product whose list price is strictly above the average
    list price of its own category, one row per product, in any order.
  hint: Each product is compared with its own category's average, which includes itself.
  gold: >-
    SELECT name, price FROM products p
    WHERE price > (SELECT AVG(price) FROM products q WHERE q.category = p.category)

cancellations_per_country:
  question: >-
    For every country that has a customer, give the country and its number of 'cancelled' orders
    (0 if none), alphabetically by country.
  hint: A filter applied after an outer join removes the rows that the join kept.
  gold: >-
    SELECT c.country, COUNT(o.order_id) FROM customers c
    LEFT JOIN orders o ON o.customer_id = c.customer_id AND o.status = 'cancelled'
    GROUP BY c.country ORDER BY c.country

multi_category_orders:
  split: test
  question: >-
    For each order, of any status, with products from two or more categories, give the order id and
    its number of different categories, lowest order id first.
  hint: Two items of one category are one category.
  gold: >-
    SELECT i.order_id, COUNT(DISTINCT p.category) AS n
    FROM order_items i JOIN products p ON p.product_id = i.product_id
    GROUP BY i.order_id HAVING n >= 2 ORDER BY i.order_id

never_cancelled:
  question: >-
    List the id and name of every customer who has at least one order and no 'cancelled' order,
    lowest id first.
  hint: Having an order that wasn't cancelled is not the same as having no cancelled order.
  gold: >-
    SELECT customer_id, name FROM customers
    WHERE customer_id IN (SELECT customer_id FROM orders)
    AND customer_id NOT IN (SELECT customer_id FROM orders WHERE status = 'cancelled')
    ORDER BY customer_id

largest_orders:
  question: >-
    For the five 'completed' orders with the largest totals, give the order id, the customer's name
    and the total, largest first. Between equal totals, the lower order id comes first.
  hint: Filter before you cut the list, and sort by two keys.
  gold: >-
    SELECT o.order_id, c.name, o.total_amount
    FROM orders o JOIN customers c ON c.customer_id = o.customer_id
    WHERE o.status = 'completed' ORDER BY o.total_amount DESC, o.order_id LIMIT 5

status_summary:
  question: >-
    For each order status in use, give the status, the number of orders and the number of units in
    those orders, alphabetically by status.
  hint: Joining the items repeats each order once for every item.
  gold: >-
    SELECT o.status, COUNT(DISTINCT o.order_id), SUM(i.quantity)
    FROM orders o JOIN order_items i ON i.order_id = o.order_id GROUP BY o.status ORDER BY o.status
