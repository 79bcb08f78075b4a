package dev.baton.shop.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.baton.core.BadValue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MenuCellsTest {
    @ParameterizedTest
    @ValueSource(strings = {"12.5", "12.50", "12.500", "¥12.5", "￥１２．５", " 12。5 元", "12.5元/份", "12.5/碗"})
    void aPriceAsPeopleWriteIt(String typed) {
        assertThat(MenuCells.fen(typed)).isEqualTo(1250);
    }

    @Test
    void zerosAtTheEndOfAWholePriceCount() {
        assertThat(MenuCells.fen("100")).isEqualTo(10_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"12/15", "时价", "12-15", "-3", "12.345", "1,200", "12元起", "1000000", "10元/2个"})
    void anythingButOnePriceIsRefused(String typed) {
        assertThatThrownBy(() -> MenuCells.fen(typed)).isInstanceOf(BadValue.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            份量：小份/大份＋2元；加蛋+1.5 | 份量 小份 null, 份量 大份 200, null 加蛋 150
            小份、大份（+2）               | 规格 小份 null, 规格 大份 200
            加料：珍珠+1，椰果+1           | null 珍珠 100, null 椰果 100
            杯型: 500ml / 700ml + 3        | 杯型 500ml null, 杯型 700ml 300
            """)
    void options(String typed, String read) {
        assertThat(MenuCells.options(typed).stream()
                        .map(option -> option.group() + " " + option.name() + " " + option.priceFen()))
                .containsExactly(read.split(", ", -1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"小份12/大份15", "大份 15元", "大份¥15", "大份（15元）", "+2", "大份+两块"})
    void anOptionWhosePriceIsUnclearIsRefused(String typed) {
        assertThatThrownBy(() -> MenuCells.options(typed)).isInstanceOf(BadValue.class);
    }
}
