window_ranking:
  question: >-
    For each customer with at least one order, give the name, the date of the latest order and the
    rank by total spending over all orders of any status, one row per customer, ordered by rank.
    The biggest spender has rank 1. Equal spenders share a rank and the next ranks are skipped
    (1, 2, 2, 4).
  hint: Reduce the orders to one row per customer first; a window function can then rank those rows.
  gold: >-
    SELECT c.name, MAX(o.order_date), RANK() OVER (ORDER BY SUM(o.total_amount) DESC) AS place
    FROM customers c JOIN orders o ON o.customer_id = c.customer_id
    GROUP BY c.customer_id ORDER BY place

price_levels:
  question: >-
    For every product, give the id, the category and its price level within the category, lowest id
    first. The highest list price is level 1. Equal prices share a level and no level is skipped
    (1, 2, 2, 3).
  hint: The ranking starts again in each category. Ranking functions differ in how they treat ties.
  gold: >-
    SELECT product_id, category, DENSE_RANK() OVER (PARTITION BY category ORDER BY price DESC)
    FROM products ORDER BY product_id
  weights: [0.05, 0.05, 0.8]

best_sellers:
  split: test
  question: >-
    In each category, find the product with the most units ordered, over orders of any status. Give
    the category, the product's id and its units, in any order. If products tie for first place,
    list them all.
  hint: Add up per product first, then keep whatever equals the best of its category.
  gold: >-
    SELECT category, product_id, units FROM (
    SELECT p.category, p.product_id, SUM(i.quantity) AS units,
    RANK() OVER (PARTITION BY p.category ORDER BY SUM(i.quantity) DESC) AS place
    FROM products p JOIN order_items i ON i.product_id = p.product_id GROUP BY p.product_id)
    WHERE place = 1

running_total:
  question: >-
    For every order, of any status, give the order id and its customer's total spending up to and
    including that order, lowest order id first. A customer's orders follow each other by date, and
    within one day by lower order id.
  hint: Ids don't follow dates, and a window treats rows with equal sort keys as one step.
  gold: >-
    SELECT order_id,
    SUM(total_amount) OVER (PARTITION BY customer_id ORDER BY order_date, order_id)
    FROM orders ORDER BY order_id

latest_order:
  question: >-
    For each customer with an order, give the customer id, the id of the latest order of any status
    and that order's total, lowest customer id first. Of several orders on the latest day, take the
    one with the highest id.
  hint: The highest id need not be the latest order, and exactly one row per customer is due.
  gold: >-
    SELECT customer_id, order_id, total_amount FROM (
    SELECT *, ROW_NUMBER() OVER (PARTITION BY customer_id ORDER BY order_date DESC, order_id DESC)
    AS n FROM orders) WHERE n = 1 ORDER BY customer_id
  weights: [0.1, 0.4, 0.4]

days_between_orders:
  split: test
  question: >-
    For every order, of any status, give the order id and the number of days since the same
    customer's previous order (NULL for a first order), lowest order id first. A customer's orders
    follow each other by date, and within one day by lower order id.
  hint: Look one row back within each customer. Dates are text, so convert them before subtracting.
  gold: >-
    SELECT order_id, julianday(order_date) - julianday(
    LAG(order_date) OVER (PARTITION BY customer_id ORDER BY order_date, order_id))
    FROM orders ORDER BY order_id

category_share:
  question: >-
    Among orders that are not 'cancelled', give each category with a sale and its share of their
    revenue (quantity times unit price paid) as a percentage from 0 to 100, to at least two
    decimals, alphabetically by category.
  hint: The part and the whole must leave out the same orders.
  gold: >-
    SELECT p.category,
    100.0 * SUM(i.quantity * i.unit_price) / SUM(SUM(i.quantity * i.unit_price)) OVER ()
    FROM order_items i JOIN products p ON p.product_id = i.product_id
    JOIN orders o ON o.order_id = i.order_id
    WHERE o.status <> 'cancelled' GROUP BY p.category ORDER BY p.category

above_average_spenders:
  question: >-
    A customer's spending is the sum of their orders of any status. Give the name and spending of
    each customer who spent strictly more than the average spending of the customers with at least
    one order, one row per customer, highest spending first.
  hint: The average is over customers who ordered, not over orders or over all customers.
  gold: >-
    WITH spending AS (SELECT customer_id, SUM(total_amount) AS spent FROM orders
    GROUP BY customer_id)
    SELECT c.name, s.spent FROM spending s JOIN customers c ON c.customer_id = s.customer_id
    WHERE s.spent > (SELECT AVG(spent) FROM spending) ORDER BY s.spent DESC

second_highest_price:
  split: test
  question: >-
    For each category with at least two different list prices, give the category and the second
    highest of its different list prices, one row per category, alphabetically by category.
  hint: Several products can share the highest price, or the second highest.
  gold: >-
    SELECT DISTINCT category, price FROM (
    SELECT category, price, DENSE_RANK() OVER (PARTITION BY category ORDER BY price DESC) AS n
    FROM products) WHERE n = 2 ORDER BY category
  weights: [0.2, 0.7]

bought_together:
  question: >-
    Find the pairs of different products that appear together in at least two orders of any status.
    Give the lower product id, the higher product id and the number of those orders, in any order.
  hint: Join the items to themselves. A product can stand on two lines of one order.
  gold: >-
    SELECT a.product_id, b.product_id, COUNT(DISTINCT a.order_id) AS n
    FROM order_items a JOIN order_items b ON b.order_id = a.order_id AND a.product_id < b.product_id
    GROUP BY a.product_id, b.product_id HAVING n >= 2

monthly_change:
  question: >-
    For each month with an order of any status, give the month as YYYY-MM and the sum of its order
    totals minus that of the previous month with an order (NULL for the first), earliest month first.
  hint: Add up by month first, then look one row back.
  gold: >-
    SELECT substr(order_date, 1, 7) AS month,
    SUM(total_amount) - LAG(SUM(total_amount)) OVER (ORDER BY substr(order_date, 1, 7))
    FROM orders GROUP BY month ORDER BY month

all_three_categories:
  split: test
  question: >-
    List the id and name of every customer who has ordered from each of 'Books', 'Clothing' and
    'Electronics', counting only orders that are not 'cancelled', lowest id first.
  hint: The three purchases may be in different orders, and other categories may exist.
  gold: >-
    SELECT c.customer_id, c.name FROM customers c JOIN orders o ON o.customer_id = c.customer_id
    JOIN order_items i ON i.order_id = o.order_id JOIN products p ON p.product_id = i.product_id
    WHERE o.status <> 'cancelled' AND p.category IN ('Books', 'Clothing', 'Electronics')
    GROUP BY c.customer_id HAVING COUNT(DISTINCT p.category) = 3 ORDER BY c.customer_id

median_order:
  question: >-
    What is the median total of all orders, of any status? With an even number of orders, take the
    mean of the two middle totals. Return one number, to at least two decimals.
  hint: Number the orders by total, and find the middle from their count. Equal totals all count.
  gold: >-
    SELECT AVG(total_amount) FROM (
    SELECT total_amount, ROW_NUMBER() OVER (ORDER BY total_amount) AS n, COUNT(*) OVER () AS size
    FROM orders) WHERE n IN ((size + 1) / 2, (size + 2) / 2)

new_customers_per_month:
  question: >-
    For each month in which some customer placed their first order, of any status, give the month
    as YYYY-MM and the number of such customers, earliest month first.
  hint: Find each customer's first order date before you group by month.
  gold: >-
    SELECT substr(first_day, 1, 7) AS month, COUNT(*) FROM (
    SELECT MIN(order_date) AS first_day FROM orders GROUP BY customer_id)
    GROUP BY month ORDER BY month

top_two_per_country:
  question: >-
    Within each country, rank the customers who have an order by total spending over orders of any
    status, highest first; equal spenders share a rank and the next ranks are skipped (1, 1, 3).
    For ranks 1 and 2, give the country, the customer's id and the spending, in any order.
  hint: Rank in an inner query and filter in an outer one. Ties can give more than two rows.
  gold: >-
    SELECT country, customer_id, spent FROM (
    SELECT c.country, c.customer_id, SUM(o.total_amount) AS spent,
    RANK() OVER (PARTITION BY c.country ORDER BY SUM(o.total_amount) DESC) AS place
    FROM customers c JOIN orders o ON o.customer_id = c.customer_id GROUP BY c.customer_id)
    WHERE place <= 2

moving_average:
  question: >-
    For each day with an order of any status, give the date and the average daily revenue over that
    day and the two previous days with an order (fewer at the start), to at least two decimals,
    earliest first. A day's revenue is the sum of its order totals.
  hint: Add up by day first, then average over a frame of three rows.
  gold: >-
    SELECT order_date,
    AVG(SUM(total_amount)) OVER (ORDER BY order_date ROWS BETWEEN 2 PRECEDING AND CURRENT ROW)
    FROM orders GROUP BY order_date ORDER BY order_date
