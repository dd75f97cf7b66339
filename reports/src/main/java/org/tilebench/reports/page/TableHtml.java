package org.tilebench.reports.page;

import static org.tilebench.reports.export.Words.markup;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.tilebench.reports.export.Table;
import org.tilebench.reports.export.Table.Cell;
import org.tilebench.reports.export.Table.Tone;
import org.tilebench.reports.export.Units;

/** Writes a table whose columns the page's script can sort. */
final class TableHtml {
  private static final int ROWS_WITHOUT_SCROLLING = 16;

  private TableHtml() {}

  /** Returns the table under its title, with links to its exports. */
  static String exported(Table table) {
    String links =
        "<span class=\"files\"><a href=\"tables/%1$s.md\">Markdown</a> <a href=\"tables/%1$s.tex\">LaTeX</a></span>";
    return block(table, links.formatted(table.id()));
  }

  /** Returns the table with a box that filters its rows. */
  static String filtered(Table table) {
    String box = "<input type=\"search\" placeholder=\"Filter rows\" aria-label=\"Filter rows\">";
    return block(table, box);
  }

  private static String block(Table table, String tools) {
    String frame = table.rows().size() > ROWS_WITHOUT_SCROLLING ? " long" : "";
    StringBuilder html = new StringBuilder("<div class=\"table\" id=\"" + table.id() + "\">");
    html.append("<div class=\"bar\"><h3>" + markup(table.title()) + "</h3>" + tools + "</div>\n");
    html.append("<div class=\"frame" + frame + "\" tabindex=\"0\"><table><thead><tr>");
    for (int column = 0; column < table.columns().size(); column++) {
      html.append(
          table.isNumeric(column) ? "<th scope=\"col\" class=\"n\">" : "<th scope=\"col\">");
      html.append(
          "<button type=\"button\">" + markup(table.columns().get(column)) + "</button></th>");
    }
    html.append("</tr></thead><tbody>\n");
    for (List<Cell> row : table.rows()) {
      html.append("<tr>");
      row.forEach(cell -> html.append(cell(cell)));
      html.append("</tr>\n");
    }
    return html
        + "</tbody></table></div><p class=\"note\">"
        + markup(table.note())
        + "</p></div>\n";
  }

  private static String cell(Cell cell) {
    List<String> classes = new ArrayList<>();
    if (cell.numeric()) {
      classes.add("n");
    }
    if (cell.solver() >= 0) {
      classes.add("s s" + cell.solver());
    }
    if (cell.tone() != Tone.PLAIN) {
      classes.add(cell.tone().name().toLowerCase(Locale.ROOT));
    }
    return "<td"
        + (classes.isEmpty() ? "" : " class=\"" + String.join(" ", classes) + "\"")
        + (cell.numeric() ? " data-v=\"" + Units.plain(cell.value()) + "\">" : ">")
        + (cell.solver() < 0 ? markup(cell.text()) : "<span>" + markup(cell.text()) + "</span>")
        + "</td>";
  }
}
